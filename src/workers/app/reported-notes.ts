// A failure leaves a note, and may raise an offer or a card. Only one of the two shows at a time.
import type { NoteRow, Row, Summary } from '../../bridge/view.ts';

const endsTurn = (row: Row): boolean =>
  row.kind === 'note' || row.kind === 'receipt' || (row.kind === 'user' && row.queued);

export function reportedNotes(
  rows: readonly Row[],
  { pause, setup }: Pick<Summary, 'pause' | 'setup'>,
): NoteRow[] {
  if (!pause && !setup) return [];
  const notes = rows
    .slice(rows.findLastIndex((row) => !endsTurn(row)) + 1)
    .filter((row) => row.kind === 'note');
  return notes.filter(({ code, detail }) => {
    if (code === 'cliExited') return setup?.kind === 'suspended' && setup.detail === detail;
    if (code === 'turnFailed' && setup?.kind === 'signedOut') return true;
    return pause !== null && (code === 'turnFailed' || code === 'paused');
  });
}
