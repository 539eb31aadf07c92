import type { ReactiveControllerHost } from 'lit';
import type { RowSignal } from '../../state/view-state.ts';
import { inGroups } from '../shared/groups.ts';

export const ROWS_PER_GROUP = 50;
/** Two groups are always rendered, since the last may hold a single row. */
const LATEST_GROUPS = 2;
const IN_USE = ':focus-within, :has([open], [aria-expanded=true])';

export interface RowGroup {
  /** Its first row's id. */
  key: string;
  rows: RowSignal[];
  latest: boolean;
  rendered: boolean;
}

/**
 * Decides which rows are rendered: the latest, and those that the reader has come near. While the
 * reader is at the end, far rows are let go of, or the page would grow all day.
 */
export class RowGroups {
  private groups: RowGroup[] = [];
  private readonly reached = new Set<string>();
  private observer?: IntersectionObserver;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly followsEnd: () => boolean,
  ) {}

  /** `wanted` is a row that must be rendered. */
  arrange(rows: readonly RowSignal[], wanted: string | undefined): RowGroup[] {
    this.groups = inGroups(rows, ROWS_PER_GROUP).map((group, index, { length }) => {
      const key = group[0]?.id ?? '';
      const latest = index >= length - LATEST_GROUPS;
      if (latest || group.some(({ id }) => id === wanted)) this.reached.add(key);
      return { key, rows: group, latest, rendered: this.reached.has(key) };
    });
    return this.groups;
  }

  forget(): void {
    this.reached.clear();
  }

  /** Call after each render. Empty boxes stand for the other groups, until they come near. */
  watch(scroller: HTMLElement): void {
    this.observer ??= new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          if (isIntersecting) this.reach(this.groupOf(target));
          else if (this.followsEnd() && !target.matches(IN_USE)) this.release(this.groupOf(target));
        }
      },
      { root: scroller, rootMargin: '1000px 0px' },
    );
    this.observer.disconnect();
    for (const box of scroller.querySelectorAll(':scope > * > .rows')) this.observer.observe(box);
  }

  /** Finds the row at that fraction of an unrendered group's box, and has the group rendered next. */
  rowWithin(box: Element, fraction: number): string | undefined {
    const group = this.groupOf(box);
    this.reach(group);
    return group?.rows[Math.max(0, Math.floor(fraction * group.rows.length))]?.id;
  }

  private groupOf(box: Element) {
    return this.groups.find(({ key }) => key === box.getAttribute('data-group'));
  }

  private reach(group: RowGroup | undefined) {
    if (!group || this.reached.has(group.key)) return;
    this.reached.add(group.key);
    this.host.requestUpdate();
  }

  private release(group: RowGroup | undefined) {
    if (group && !group.latest && this.reached.delete(group.key)) this.host.requestUpdate();
  }
}

/** Each run of tool calls as one list with the thoughts after them, and every other row by itself. */
export function inRuns(rows: RowSignal[]): [RowSignal, ...RowSignal[]][] {
  const runs: [RowSignal, ...RowSignal[]][] = [];
  for (const row of rows) {
    const last = runs.at(-1);
    if (['tool', 'thinking'].includes(row.kind) && last?.[0].kind === 'tool') last.push(row);
    else runs.push([row]);
  }
  return runs;
}
