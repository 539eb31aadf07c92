import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Row } from '../../bridge/view.ts';
import type { PageState } from '../../state/page-state.ts';
import type { RowSignal } from '../../state/view-state.ts';
import { whenLoaded } from '../lazy-parts.ts';
import { InlineView } from '../shared/elements.ts';
import { messageActions } from './message-actions.ts';
import { renderNote } from './note.ts';
import { claudeRow, isQueued } from './tool-card.ts';
import { userMessage } from './user-message.ts';

/** Watches one row's signal, so that a change to the row renders nothing else. */
@customElement('ap-row')
export class RowView extends InlineView {
  @property({ attribute: false }) panel!: PageState;
  @property({ attribute: false }) row!: RowSignal;

  override render() {
    const row = this.row.get();
    const reported = row.kind === 'note' ? this.panel.view.summary.get()?.reportedNotes : null;
    if (reported?.some(({ id }) => id === row.id)) return nothing;
    // Screen readers wait for a busy row instead of reading out each delta.
    const busy = 'streaming' in row && row.streaming;
    return keyed(
      row.id,
      html`<div class="row ${row.kind}" data-row=${row.id} aria-busy=${busy}>
        ${content(row, this.panel)}
      </div>`,
    );
  }
}

/** No answer has more calls than this at once. */
const LOOKED_BACK = 50;

function rowsBefore({ id }: Row, panel: PageState): Row[] {
  const rows = panel.view.rows.get();
  const index = rows.findLastIndex((row) => row.id === id);
  return rows.slice(Math.max(0, index - LOOKED_BACK), Math.max(0, index)).map((row) => row.get());
}

function content(row: Row, panel: PageState) {
  switch (row.kind) {
    case 'user':
      return [userMessage(row, panel), messageActions(row, panel)];
    case 'text':
      return [claudeRow(row), messageActions(row, panel)];
    case 'thinking':
    case 'tool':
      return claudeRow(
        row,
        isQueued(row, () => rowsBefore(row, panel)),
      );
    case 'receipt':
      return whenLoaded(html`<ap-receipt .panel=${panel} .row=${row}></ap-receipt>`);
    case 'proof':
      return whenLoaded(html`<ap-proof .panel=${panel} .row=${row}></ap-proof>`);
    case 'note':
      return renderNote(row);
  }
}
