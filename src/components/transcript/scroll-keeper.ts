import type { ScrollPosition } from '../../state/transcript-cache.ts';

/** Scrolling this near to the end follows it again. The margin is needed because the end may be moving. */
const NEAR_END_PX = 24;

/**
 * Holds a scroller at its position while the content changes: at the end, or on the row that the
 * user is reading. Only the user's scrolling moves the position. Rows carry `data-row`.
 */
export class ScrollKeeper {
  private position: ScrollPosition = null;
  /**
   * Where this last saw or put the scroller. A scroll to anywhere else is the user's. Null while
   * the content is being replaced, when the browser moves the scroller as it pleases.
   */
  private knownTop: number | null = null;
  /** Following stopped for something that the user opened. It resumes if the end turns out to stay in view. */
  private mayFollowAgain = false;
  private readonly observer = new ResizeObserver(() => this.settle());

  constructor(
    private readonly scroller: HTMLElement,
    private readonly content: HTMLElement,
    private readonly listener: {
      moved(position: ScrollPosition): void;
      settled(atEnd: boolean): void;
      /** The id of the row that far down a group that is not rendered yet. */
      rowWithin(group: Element, fraction: number): string | undefined;
    },
  ) {
    scroller.addEventListener('scroll', () => this.noticeScroll(), { passive: true });
    this.observer.observe(scroller);
    this.observer.observe(content);
  }

  /** Goes there before the next paint. Until the position's row exists, the end shows. */
  hold(position: ScrollPosition): void {
    this.position = position;
    this.knownTop = null;
    this.settleSoon();
  }

  /** For a change of content that may leave its height as it was. */
  settleSoon(): void {
    // Observing anew reports once, after layout.
    this.observer.unobserve(this.content);
    this.observer.observe(this.content);
  }

  /** Lets go of the end, so that something the user opens grows downwards from where it is. */
  holdWhatShows(): void {
    this.move(this.measure());
    this.mayFollowAgain = true;
    this.settleSoon();
  }

  private get distanceToEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    return scrollHeight - scrollTop - clientHeight;
  }

  private settle() {
    this.noticeScroll();
    const anchor = this.anchor();
    const { scroller } = this;
    if (anchor && this.position) {
      const drift = this.position.offset - this.depthIn(anchor);
      if (Math.abs(drift) >= 1) scroller.scrollTop += drift;
    } else {
      scroller.scrollTop = scroller.scrollHeight;
    }
    this.knownTop = scroller.scrollTop;
    if (this.mayFollowAgain && this.distanceToEnd <= 1) this.move(null);
    this.mayFollowAgain = false;
    this.listener.settled(this.distanceToEnd <= NEAR_END_PX);
  }

  private noticeScroll() {
    if (this.knownTop === null) return;
    const travel = this.scroller.scrollTop - this.knownTop;
    if (travel === 0) return;
    this.knownTop = this.scroller.scrollTop;
    // Going up and still at the end is the browser's doing: the content got shorter.
    if (travel < 0 && this.distanceToEnd <= 1) return;
    const nearEnd = this.distanceToEnd <= NEAR_END_PX;
    this.move(travel > 0 && nearEnd ? null : this.measure());
    this.listener.settled(nearEnd);
  }

  private move(position: ScrollPosition) {
    if (position === this.position) return;
    this.position = position;
    this.listener.moved(position);
  }

  private anchor(): Element | null {
    if (!this.position) return null;
    const row = this.content.querySelector(`[data-row="${CSS.escape(this.position.row)}"]`);
    const { part } = this.position;
    return (part === null ? null : row?.querySelectorAll('.blocks')[part]) ?? row;
  }

  private measure(): ScrollPosition {
    // The group is found first, because measuring a row in an off-screen group would force its layout.
    const group = this.firstShown(this.content.querySelectorAll(':scope > .rows'));
    if (group?.matches('.unrendered')) return this.estimate(group);
    const rows = [...(group?.querySelectorAll<HTMLElement>('[data-row]') ?? [])];
    // The margin below a group's last row may be all that shows of it.
    const row = this.firstShown(rows) ?? rows.at(-1);
    if (row?.dataset.row === undefined) return null;
    const parts = [...row.querySelectorAll('.blocks')];
    const part = parts.length > 1 ? this.firstShown(parts) : undefined;
    return {
      row: row.dataset.row,
      part: part ? parts.indexOf(part) : null,
      offset: this.depthIn(part ?? row),
    };
  }

  private estimate(group: Element): ScrollPosition {
    const next = group.nextElementSibling?.querySelector<HTMLElement>('[data-row]');
    if (next?.dataset.row && -this.depthIn(next) < this.scroller.clientHeight) {
      return { row: next.dataset.row, part: null, offset: this.depthIn(next) };
    }
    const row = this.listener.rowWithin(group, this.depthIn(group) / group.clientHeight);
    return row === undefined ? this.position : { row, part: null, offset: 0 };
  }

  private firstShown<Box extends Element>(boxes: Iterable<Box>): Box | undefined {
    const { top } = this.scroller.getBoundingClientRect();
    return [...boxes].find((box) => box.getBoundingClientRect().bottom > top);
  }

  /** How far the top of the scroller is below the top of the element. */
  private depthIn(element: Element): number {
    return this.scroller.getBoundingClientRect().top - element.getBoundingClientRect().top;
  }
}
