import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { CallProgress } from '../../bridge/editor-messages.ts';
import type { ProseRow, Row, ToolRow } from '../../bridge/view.ts';
import '../markdown/markdown.ts';
import '../shared/blob-image.ts';
import { STATUSES, statusOf } from '../calls/call-status.ts';
import { hasOwnVerdict, isHidden, isSentBack, rowWords, wasNotRun } from '../calls/call-words.ts';
import { panelAround } from '../shared/elements.ts';
import { waitsForWords } from '../shared/waits-for.ts';
import { icon } from '../shared/icon.ts';
import { meter } from '../shared/meter.ts';
import { reveal } from '../shared/reveal.ts';
import { diffCounts, toolInput } from '../shared/tool-input.ts';
import { Disclosure } from './disclosure.ts';
import './thinking.ts';
import './tool-output.ts';

type Agent = NonNullable<ToolRow['agent']>;

/** How many of a working subagent's latest steps show while its card is closed. */
const LIVE_STEPS = 3;
/** A shorter time is not worth reading. */
const SHORTEST_TOLD_MS = 1000;

function duration(milliseconds: number): string {
  if (milliseconds < 59_950) return msg(str`${(milliseconds / 1000).toFixed(1)} s`);
  const seconds = Math.round(milliseconds / 1000);
  return msg(str`${Math.floor(seconds / 60)} min ${seconds % 60} s`);
}

const automaticMark = () =>
  html`<span class="tool-automatic" role="img" aria-label=${msg('Approved automatically.')}>
    ${icon('automatic')}<span class="roomy">${msg('Auto')}</span>
  </span>`;

const waits = (row: Row): boolean =>
  row.kind === 'tool' && (row.status === 'waiting' || row.waitsFor !== undefined);

/** Claude Code begins no call while an earlier one waits, though their rows are all there. */
export const isQueued = (row: Row, earlier: () => Row[]): boolean =>
  row.kind === 'tool' &&
  row.status === 'running' &&
  !row.agent &&
  !row.progress &&
  earlier().some(waits);

const aside = (words: string) => html`<p class="tool-reason muted">${reveal(words)}</p>`;

@customElement('ap-tool-card')
export class ToolCard extends Disclosure {
  @property({ attribute: false }) row!: ToolRow;
  @property({ attribute: false }) queued = false;

  override render() {
    const { status, output, progress, agent, waitsFor, images } = this.row;
    const underWay = status === 'running' || status === 'waiting';
    const reason = html`<p class="tool-reason">
      <span class="muted">${msg('Your reason')}</span> <span class="verbatim">${output}</span>
    </p>`;
    return html`${super.render()}${status === 'denied' && output ? reason : nothing}
    ${isSentBack(this.row) ? aside(msg('Your project is unchanged, and Claude has been told why.')) : nothing}
    ${wasNotRun(this.row) ? aside(msg('An earlier step had not taken effect, so this was not run.')) : nothing}
    ${waitsFor === undefined ? nothing : aside(waitsForWords(waitsFor))}
    ${images?.length && !this.open ? this.thumbnails(images) : nothing}
    ${underWay && progress ? progressLine(progress) : nothing}
    ${underWay && agent && !this.open ? liveSteps(agent) : nothing}`;
  }

  /** Its height is fixed, so nothing moves when the pictures arrive. */
  private thumbnails(images: string[]) {
    const canLoad = panelAround(this)?.view.active.get();
    return html`<div class="thumbnails" @click=${this.expand}>
      ${canLoad ? images.map((blob) => this.image(blob)) : nothing}
    </div>`;
  }

  private image(blob: string) {
    return html`<ap-blob-image
      ?deferred=${!this.open}
      .blob=${blob}
      .description=${rowWords(this.row).action}
    ></ap-blob-image>`;
  }

  protected renderSummary() {
    const { durationMs, autoApproved, diff, agent } = this.row;
    const status = statusOf(this.row, this.queued);
    const { action, detail, weight } = rowWords(this.row);
    const judged = status === 'done' && hasOwnVerdict(this.row);
    const timed = !weight && status !== 'denied' && (durationMs ?? 0) >= SHORTEST_TOLD_MS;
    return html`${agent ? icon('bot') : nothing}
      <span class="tool-words">
        <span class="tool-name ${weight ?? ''}">${reveal(action)}</span>
        ${detail ? html`<span class="tool-subject ellipsis">${reveal(detail)}</span>` : nothing}
      </span>
      ${diff ? html`<span class="tool-counts">${diffCounts(diff)}</span>` : nothing}
      ${autoApproved && !weight ? automaticMark() : nothing}
      ${timed ? html`<span class="tool-duration">${duration(durationMs ?? 0)}</span>` : nothing}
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
    return html`${agent?.rows.length ? agentSteps(agent) : nothing}
      ${images.map((blob) => this.image(blob))}
      <div class="tool-body" tabindex="0">
        <p class="tool-hint tool-id">${reveal(name)}</p>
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
    if (row.kind !== 'tool')
      return row.kind === 'thinking' ? msg('Thinking…') : row.text.slice(0, 200);
    const { action, detail } = rowWords(row);
    return html`<b>${reveal(action)}</b> ${reveal(detail)}`;
  };
  const shown = rows.filter((row) => !isHidden(row));
  if (!shown.length) return nothing;
  return html`<div class="live-steps" aria-live="off">
    ${shown.slice(-LIVE_STEPS).map((row) => html`<p class="ellipsis">${words(row)}</p>`)}
  </div>`;
}

function agentSteps({ rows, earlier }: Agent) {
  const shown = rows.filter((row) => !isHidden(row));
  const step = (row: ProseRow | ToolRow, index: number) =>
    claudeRow(
      row,
      isQueued(row, () => shown.slice(0, index)),
    );
  return html`<div
    class="agent-steps"
    role="group"
    aria-label=${msg('The subagent’s steps')}
    aria-live="off"
  >
    ${earlier ? hint(msg(str`Earlier steps that are not shown: ${earlier}`)) : nothing}
    ${repeat(shown, ({ id }) => id, step)}
  </div>`;
}

/** What Claude, or a subagent, said, thought or did. */
export function claudeRow(row: ProseRow | ToolRow, queued = false) {
  if (row.kind === 'tool') return html`<ap-tool-card .row=${row} .queued=${queued}></ap-tool-card>`;
  if (row.kind === 'thinking') return html`<ap-thinking .row=${row}></ap-thinking>`;
  return html`<ap-markdown .text=${row.text} .streaming=${row.streaming}></ap-markdown>`;
}
