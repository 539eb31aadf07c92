import { attempt } from './chat/rows.ts';
import type { Events } from './events.ts';
import { awakeChats, type Scope } from './scope.ts';

/** To every feature, in their order. One that throws leaves a note, and the rest still hear it. */
export function publish<Name extends keyof Events>(
  scope: Scope,
  name: Name,
  event: Events[Name],
): void {
  for (const feature of scope.features.all) {
    const handler = feature.on?.[name];
    if (handler) attempt(scope, () => handler(scope.contextOf(scope, feature), event));
  }
}

/** For what concerns the whole project. */
export function publishToAwakeChats<Name extends keyof Events>(
  scope: Scope,
  name: Name,
  event: Events[Name],
): void {
  for (const chat of awakeChats(scope)) publish(chat, name, event);
}
