import type { Row } from '../../bridge/view.ts';
import type { Transcript } from '../transcript/transcript.ts';
import { countMatches } from './matches.ts';
import { rangesIn, scrollToRange } from './text-ranges.ts';

/** The `nth` match within a row. */
export interface Match {
  row: string;
  nth: number;
}

type Expandable = Element & { expand(): void; row?: Row };

const EXPANDABLE = 'ap-tool-card, ap-thinking, ap-panel-message, ap-receipt';
const frame = () => new Promise(requestAnimationFrame);

/** Shows Find's matches in the transcript, without changing its elements. */
export class MatchMarker {
  private search: { pattern: RegExp; rows: ReadonlySet<string>; current: Match } | null = null;
  private repaint = 0;
  /** A render replaces text nodes and loses their marks, so the marks are painted again. */
  private readonly observer = new MutationObserver(() => {
    this.repaint ||= requestAnimationFrame(() => this.paint());
  });

  constructor(private readonly transcript: Transcript) {}

  clear(): void {
    this.search = null;
    this.observer.disconnect();
    this.paint();
  }

  /** Renders, opens and scrolls whatever it takes. A later call takes over. */
  async show(pattern: RegExp, rows: ReadonlySet<string>, current: Match): Promise<void> {
    const search = (this.search = { pattern, rows, current });
    const { transcript } = this;
    const superseded = async () => {
      await frame();
      return this.search !== search;
    };
    this.observer.observe(transcript.scroller, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    if (!this.rowElement(current.row)) {
      transcript.goTo(current.row);
      if ((await superseded()) || (await superseded())) return;
    }
    const opened = new Set<Element>();
    while (this.openAround(current.row, pattern, opened)) if (await superseded()) return;
    // What comes into view takes its real height over the next frames, and may move the match.
    for (let pass = 0; pass < 4; pass++) {
      const range = this.paint();
      if (range) scrollToRange(range, transcript.scroller);
      else this.rowElement(current.row)?.scrollIntoView({ block: 'nearest' });
      transcript.holdWhatShows();
      if (await superseded()) return;
    }
  }

  private rowElement(id: string) {
    return this.transcript.scroller.querySelector(`[data-row="${CSS.escape(id)}"]`);
  }

  /** Opens one more level of what hides a match, and tells whether there was any. */
  private openAround(id: string, pattern: RegExp, opened: Set<Element>): boolean {
    const row = this.rowElement(id);
    const run = row?.matches('[data-folded]') ? row.closest<Expandable>('ap-tool-run') : null;
    const closed = (
      run ? [run] : [...(row?.querySelectorAll<Expandable>(EXPANDABLE) ?? [])]
    ).filter((box) => !opened.has(box) && (!box.row || countMatches(box.row, pattern) > 0));
    for (const box of closed) {
      opened.add(box);
      box.expand();
    }
    return closed.length > 0;
  }

  /** Gives the current match's range. */
  private paint(): Range | undefined {
    this.repaint = 0;
    const { search } = this;
    const all = new Highlight();
    let current: Range | undefined;
    for (const element of search ? this.transcript.scroller.querySelectorAll('[data-row]') : []) {
      const id = element.getAttribute('data-row') ?? '';
      if (!search?.rows.has(id)) continue;
      const ranges = rangesIn(element, search.pattern);
      for (const range of ranges) all.add(range);
      if (id === search.current.row) current = ranges[search.current.nth] ?? ranges.at(-1);
    }
    CSS.highlights.set('found', all);
    CSS.highlights.set(
      'found-current',
      Object.assign(new Highlight(...(current ? [current] : [])), { priority: 1 }),
    );
    return current;
  }
}
