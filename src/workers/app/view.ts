import type { Row, Summary, ViewUpdate } from '../../bridge/view.ts';
import { chatOf } from '../core/chat/state.ts';
import type { Context } from '../core/context.ts';
import type { Feature } from '../core/feature.ts';
import type { Scope } from '../core/scope.ts';
import type { FEATURES } from './features.ts';
import { reportedNotes } from './reported-notes.ts';

type ViewOf<Part> = Part extends Feature<Context, infer View> ? (view: View) => void : never;
/** All the features' views in one. If they leave out a field of `Summary`, `summarize` does not compile. */
type Views = ViewOf<(typeof FEATURES)[number]> extends (view: infer All) => void ? All : never;

export function summarize(scope: Scope): Summary {
  const parts = scope.features.all.map((feature) =>
    feature.view?.(scope.contextOf(scope, feature)),
  );
  const views = Object.assign({}, ...parts) as Views;
  return { host: scope.host, ...views, reportedNotes: reportedNotes(chatOf(scope).rows, views) };
}

/** The reducer keeps unchanged rows as the same objects, so identity finds the changes. */
export function changedRows(before: Row[] | null, after: Row[]): ViewUpdate['rows'] {
  if (before === after) return undefined;
  const changed: [number, Row][] = [];
  after.forEach((row, index) => {
    if (row !== before?.[index]) changed.push([index, row]);
  });
  return { length: after.length, changed };
}
