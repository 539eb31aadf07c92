// A file that both the user and Claude add lines to, and that rewinds take Claude's out of. A text is its own hash.
import {
  historiesOf,
  isEditedSince,
  runsOf,
  withoutRuns,
} from '../../../src/workers/features/rewind/histories.ts';

export const NOTES = '/home/u/Game/notes.txt';

export class Notes {
  text = 'top\nmiddle\nbottom\n';
  /** The lines that the user has saved, and Claude's, each with its `call` and `step`. */
  mine = [];
  claudes = [];

  get file() {
    return { path: NOTES, before: this.text };
  }

  save(line, below) {
    if (!this.text.includes(below)) return;
    this.mine.push(line);
    this.text = this.text.replace(below, `${below}\n${line}`);
  }

  edit({ old_string, new_string }, call, step) {
    this.claudes.push({ line: new_string.split('\n')[1], call, step });
    this.text = this.text.replace(old_string, new_string);
  }

  /** Gives the places of the checkpoints that are taken back, and the file if it is left alone. */
  rewind(checkpoints) {
    const history = historiesOf(checkpoints).find(({ path }) => path === NOTES);
    const runs = runsOf(history?.steps ?? []);
    const all = checkpoints.map((_, place) => place);
    if (!history) return { undone: all, left: [] };
    const text = isEditedSince(runs, this.text)
      ? withoutRuns(runs, this.text, (hash) => hash)
      : runs[0].before;
    if (text === null)
      return {
        undone: all.filter((place) => !history.places.includes(place)),
        left: ['notes.txt'],
      };
    this.text = text;
    return { undone: all, left: [] };
  }
}
