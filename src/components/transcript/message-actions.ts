import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { ProseRow, UserRow } from '../../bridge/view.ts';
import type { PageState } from '../../state/page-state.ts';
import '../shared/copy-button.ts';
import { OpenPageEvent } from '../shared/events.ts';
import { icon } from '../shared/icon.ts';

/** They show while the pointer or the focus is on the message. */
export function messageActions(row: UserRow | ProseRow, panel: PageState) {
  if (row.kind === 'user' ? row.fromPanel || row.held : row.streaming) return nothing;
  return html`<div class="message-actions" aria-live="off">
    ${row.kind === 'user' && !row.queued ? rewindButton(row, panel) : nothing}
    ${row.text ? html`<ap-copy-button .text=${row.text} .label=${msg('Copy the text')}></ap-copy-button>` : nothing}
  </div>`;
}

function rewindButton(message: UserRow, panel: PageState) {
  const open = ({ target }: Event) =>
    target?.dispatchEvent(new OpenPageEvent({ name: 'rewind', message }));
  // The caption is drawn by CSS, which keeps it out of selections and of Find.
  return html`<button
    class="flat small"
    aria-label=${msg('Rewind to here')}
    data-caption=${msg('Rewind')}
    ?disabled=${!panel.view.active.get()}
    @click=${open}
  >
    ${icon('rewind')}
  </button>`;
}
