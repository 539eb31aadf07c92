// The game of a `Run`: its Play runs, and the errors that it throws in them.
import { loggedError, stackAt } from '../support/errors.ts';

export class Game {
  /** Each has the journal's length at its start, whether it moved and ended, and the scripts that threw. */
  runs = [];
  focused = true;

  get facts() {
    const { runs, focused } = this;
    return {
      focused,
      playRun: runs.length,
      playedRun: runs.findLastIndex(({ moved }) => moved) + 1,
    };
  }

  begin(step) {
    this.runs.push({ step, moved: false, ended: false, threw: [] });
  }

  end() {
    const last = this.runs.at(-1);
    if (last) last.ended = true;
  }

  /** Gives the editor's report. Every script throws the same message, from a line that edits keep moving. */
  throwIn(script, step, now) {
    this.runs.at(-1).threw.push(script);
    const fields = { stack: stackAt(`${script}.Update:${step}`), run: this.runs.length };
    return { type: 'errors', errors: [loggedError(step, now, fields)], counts: [] };
  }
}
