// Which lane of the staging folder a chat has. It needs one while it is open or at work.
import { laneFolder } from '../../base/script-paths.ts';
import type { Shared } from '../../core/facts.ts';
import { isListing, oweList } from './staged-list.ts';
import type { ScriptsContext } from './state.ts';

const lanesOfOthers = ({ project, facts }: ScriptsContext): number[] =>
  Object.entries(project.lanes).flatMap(([chat, lane]) => (chat === facts.chatId ? [] : lane));

export const stagingLane = (ctx: ScriptsContext): Shared['stagingLane'] => ({
  lane: ctx.chat.lane,
  sharesStaging: lanesOfOthers(ctx).length > 0,
});

export function holdLane(ctx: ScriptsContext): void {
  const { project, chat, facts } = ctx;
  const holds = facts.chatId in project.lanes;
  if (holds && (facts.working || chat.commit || isListing(ctx))) return;
  if (!facts.isOpen && !facts.working) return void delete project.lanes[facts.chatId];
  const [taken, hasCopies] = [lanesOfOthers(ctx), chat.staged.length > 0];
  // The model knows its copies by path, so they move only if they must.
  let lane = hasCopies && !taken.includes(chat.lane) ? chat.lane : 0;
  while (taken.includes(lane)) lane++;
  if (hasCopies && lane !== chat.lane) {
    ctx.tellModel(`Your staged copies are now under ${laneFolder(lane)}/.`);
    oweList(ctx);
  }
  project.lanes[facts.chatId] = chat.lane = lane;
}
