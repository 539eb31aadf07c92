import { MAX_RUNNING_CHATS } from '../../bridge/chats.ts';
import { agentOf, isInTurn } from './chat/state.ts';
import type { Hold } from './facts.ts';
import { awakeChats, type Scope } from './scope.ts';

export const isHeld = (scope: Scope, hold: Hold): boolean =>
  scope.features.all.some((feature) => feature.holds?.[hold]?.(scope.contextOf(scope, feature)));

export const holdsOf = (scope: Scope): Hold[] =>
  scope.features.all.flatMap((feature) =>
    Object.entries(feature.holds ?? {})
      .filter(([, holds]) => holds(scope.contextOf(scope, feature)))
      .map(([hold]) => hold as Hold),
  );

export const isWorking = (scope: Scope): boolean => isInTurn(scope) || isHeld(scope, 'turn');

export const hasRoomForAgent = (scope: Scope): boolean =>
  awakeChats(scope).filter((chat) => agentOf(chat)).length < MAX_RUNNING_CHATS;
