// Ids come from the event alone, so every page that folds the journal makes the same ones.
import type { Step } from './state.ts';

function count({ idCounts }: Step, kind: string): number {
  const used = idCounts.get(kind) ?? 0;
  idCounts.set(kind, used + 1);
  return used;
}

/** Each kind is counted by itself, so a build that adds a note or an effect renames nothing else. */
export const nextId = (step: Step, kind: string): string =>
  `${step.state.seq}.${kind}.${count(step, kind)}`;

export const nextRowId = (step: Step): string => `${step.state.seq}.${count(step, 'row')}`;
