import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Summary } from '../bridge/view.ts';
import './session/countdown.ts';
import { usageButton } from './session/usage-button.ts';
import { PanelView } from './shared/elements.ts';
import { controlStyles } from './styles/controls.ts';

type Tone = 'off' | 'ready' | 'busy' | 'attention';

@customElement('ap-status-line')
export class StatusLine extends PanelView {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: flex-end;
        gap: 0 8px;
        color: var(--text-muted);
        font-size: var(--size-small);
        user-select: none;
      }

      .now {
        margin-right: auto;
        color: var(--text);
      }

      .activity::before {
        display: inline-block;
        width: 7px;
        height: 7px;
        margin-right: 5px;
        border-radius: 50%;
        background: var(--tone, var(--scrollbar));
        content: '';
      }

      .ready {
        --tone: light-dark(#23862f, var(--success));
      }

      .busy {
        --tone: var(--accent);
      }

      .attention {
        --tone: var(--warning-mark);
      }

      button.usage {
        min-height: 18px;
        margin-inline: -4px;
        padding: 0 3px;
        color: inherit;
      }

      .meter {
        width: 26px;
      }

      .trouble,
      .simulated {
        color: var(--warning);
      }
    `,
  ];

  override render() {
    const [tone, activity] = this.activity();
    const summary = this.panel.view.active.get() ? this.panel.view.summary.get() : null;
    // The countdown is outside the status element, or a screen reader would announce every second.
    const countdown =
      summary?.retry && html`<ap-countdown .until=${summary.retry.nextAt}></ap-countdown>`;
    return html`<span class="now"
        ><span class="activity ${tone}" role="status">${activity}</span> ${countdown}</span
      >
      ${summary ? facts(summary) : nothing}`;
  }

  private activity(): [Tone, string] {
    const { state } = this.panel.view.connection.get();
    const summary = this.panel.view.summary.get();
    if (state === 'lost' || this.panel.workerFailure.get() !== null) return ['off', msg('Offline')];
    if (state !== 'active' || !summary) return ['off', msg('Connecting…')];
    if (summary.setup?.kind === 'suspended') return ['attention', msg('Suspended')];
    if (summary.setup) return ['attention', msg('Setup needed')];
    if (summary.retry) return ['attention', retrying(summary.retry)];
    if (summary.session.compacting) return ['busy', msg('Summarising earlier messages…')];
    switch (summary.activity) {
      case 'off':
      case 'idle':
        return ['ready', msg('Ready')];
      case 'starting':
        return ['busy', msg('Starting Claude Code…')];
      case 'working':
        return ['busy', msg('Working…')];
      case 'waiting':
        return ['attention', msg('Waiting for your answer')];
      case 'stopping':
        return ['busy', msg('Stopping…')];
    }
  }
}

function retrying({ attempt, limit, status }: NonNullable<Summary['retry']>) {
  return status === null
    ? msg(str`Retrying (${attempt} of ${limit})…`)
    : msg(str`HTTP ${status}, retrying (${attempt} of ${limit})…`);
}

function facts({ editor, host, session }: Summary) {
  const simulated = {
    nothing: null,
    editor: msg('Editor is simulated'),
    editorAndModel: msg('Editor and model are simulated'),
  }[host.simulated];
  return html`<span class="ellipsis">${editorState(editor)}</span> ${usageButton(session)}
    ${simulated ? html`<span class="simulated">${simulated}</span>` : nothing}`;
}

function editorState({ link, facts }: Summary['editor']) {
  if (link === 'reloading') return msg('Unity is reloading');
  if (link === 'away') return msg('Unity is not connected');
  if (facts?.compiling) return msg('Unity is compiling');
  if (facts?.compileFailed) return msg('Unity has compile errors');
  if (facts?.playing) return msg('Unity is in Play mode');
  return `Unity ${facts?.unityVersion ?? ''}`;
}
