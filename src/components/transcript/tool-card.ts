import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { CallProgress } from '../../bridge/editor-messages.ts';
import type { ProseRow, ToolRow } from '../../bridge/view.ts';
import '../markdown/markdown.ts';
import '../shared/blob-image.ts';
import { callName, callSubject, hasOwnVerdict } from '../shared/call-words.ts';
import { icon, type IconName } from '../shared/icon.ts';
import { meter } from '../shared/meter.ts';
import { reveal } from '../shared/reveal.ts';
import { diffCounts, toolInput } from '../shared/tool-input.ts';
import { Disclosure } from './disclosure.ts';
import './thinking.ts';
import './tool-output.ts';

type Agent = NonNullable<ToolRow['agent']>;

/** How many of a working subagent's latest steps show while its card is closed. */
const LIVE_STEPS = 3;

const STATUSES: Record<ToolRow['status'], { icon: IconName; label: () => string }> = {
  running: { icon: 'running', label: () => msg('Running') },
  waiting: { icon: 'clock', label: () => msg('Waiting') },
  done: { icon: 'done', label: () => msg('Done') },
  failed: { icon: 'failed', label: () => msg('Failed') },
  denied: { icon: 'ban', label: () => msg('Denied') },
  stopped: { icon: 'stop', label: () => msg('Stopped') },
};

function duration(milliseconds: number): string {
  if (milliseconds < 1000) return msg(str`${Math.round(milliseconds)} ms`);
  if (milliseconds < 59_950) return msg(str`${(milliseconds / 1000).toFixed(1)} s`);
  const seconds = Math.round(milliseconds / 1000);
  return msg(str`${Math.floor(seconds / 60)} min ${seconds % 60} s`);
}

const automaticMark = () =>
  html`<span class="tool-automatic" role="img" aria-label=${msg('Approved automatically.')}>
    ${icon('automatic')}<span class="roomy">${msg('Auto')}</span>
  </span>`;

@customElement('ap-tool-card')
export class ToolCard extends Disclosure {
  @property({ attribute: false }) row!: ToolRow;

  override render() {
    const { status, output, progress, agent } = this.row;
    const underWay = status === 'running' || status === 'waiting';
    const reason = html`<p class="tool-reason">
      <span class="muted">${msg('Your reason')}</span> <span class="verbatim">${output}</span>
    </p>`;
    return html`${super.render()}${status === 'denied' && output ? reason : nothing}
    ${underWay && progress ? progressLine(progress) : nothing}
    ${underWay && agent && !this.open ? liveSteps(agent) : nothing}`;
  }

  protected renderSummary() {
    const { durationMs, autoApproved, diff, images, agent, refused, waitsFor } = this.row;
    const status = refused ? 'denied' : waitsFor === undefined ? this.row.status : 'waiting';
    const [name, subject] = [callName(this.row), callSubject(this.row)];
    const judged = status === 'done' && hasOwnVerdict(this.row);
    const timed = durationMs !== null && status !== 'denied';
    return html`${agent ? icon('bot') : nothing}<span class="tool-name ellipsis">${name}</span>
      <span class="tool-subject ellipsis">${reveal(subject)}</span>
      ${diff ? html`<span class="tool-counts">${diffCounts(diff)}</span>` : nothing}
      ${images?.length ? html`<span class="tool-mark" role="img" aria-label=${msg('Has an image')}>${icon('image')}</span>` : nothing}
      ${autoApproved ? automaticMark() : nothing}
      ${timed ? html`<span class="tool-duration">${duration(durationMs)}</span>` : nothing}
      <span class="tool-status ${judged ? '' : status}">
        ${icon(judged ? 'play' : STATUSES[status].icon)}
        <span class=${status === 'done' ? 'for-screen-readers' : ''}>
          ${status === 'running' && agent?.background ? msg('Background') : STATUSES[status].label()}
        </span>
      </span>`;
  }

  protected renderBody() {
    const {
      name,
      fields,
      diff,
      output,
      omitted,
      outputBlob,
      images = [],
      agent,
      status,
      autoApproved,
    } = this.row;
    const hasOutput = status !== 'denied' && Boolean(output || omitted || outputBlob);
    const empty = !fields.length && !diff && !hasOutput && !images.length && !agent;
    const image = (blob: string) =>
      html`<ap-blob-image
        .blob=${blob}
        .description=${msg(str`Image from ${name}`)}
      ></ap-blob-image>`;
    return html`${agent?.rows.length ? agentSteps(agent) : nothing} ${images.map(image)}
      <div class="tool-body" tabindex="0">
        ${toolInput(fields, diff)}
        ${hasOutput ? html`<ap-tool-output .start=${output} .omitted=${omitted} .blob=${outputBlob}></ap-tool-output>` : nothing}
        ${empty ? hint(msg('No arguments or output.')) : nothing}
        ${autoApproved ? hint(msg('Approved automatically.')) : nothing}
      </div>`;
  }
}

const hint = (text: string) => html`<p class="tool-hint">${text}</p>`;

// These two change too often to be read out.
const progressLine = ({ done, total, current }: CallProgress) =>
  html`<div class="tool-progress" aria-live="off">
    <p><span class="ellipsis">${current}</span> <span>${done} / ${total}</span></p>
    ${meter(total ? done / total : 0)}
  </div>`;

function liveSteps({ rows }: Agent) {
  const words = (row: ProseRow | ToolRow) => {
    if (row.kind === 'tool') return html`<b>${callName(row)}</b> ${reveal(callSubject(row))}`;
    return row.kind === 'thinking' ? msg('Thinking…') : row.text.slice(0, 200);
  };
  if (!rows.length) return nothing;
  return html`<div class="live-steps" aria-live="off">
    ${rows.slice(-LIVE_STEPS).map((row) => html`<p class="ellipsis">${words(row)}</p>`)}
  </div>`;
}

function agentSteps({ rows, earlier }: Agent) {
  return html`<div
    class="agent-steps"
    role="group"
    aria-label=${msg('The subagent’s steps')}
    aria-live="off"
  >
    ${earlier ? hint(msg(str`Earlier steps that are not shown: ${earlier}`)) : nothing}
    ${repeat(rows, ({ id }) => id, claudeRow)}
  </div>`;
}

/** What Claude, or a subagent, said, thought or did. */
export function claudeRow(row: ProseRow | ToolRow) {
  if (row.kind === 'tool') return html`<ap-tool-card .row=${row}></ap-tool-card>`;
  if (row.kind === 'thinking') return html`<ap-thinking .row=${row}></ap-thinking>`;
  return html`<ap-markdown .text=${row.text} .streaming=${row.streaming}></ap-markdown>`;
}
