// What becomes of staged changes when a turn ends, is stopped or is rewound without them.
import type { Row } from '../../../bridge/view.ts';
import type { Events } from '../../core/events.ts';
import { changedScripts } from '../../core/compile/changes.ts';
import type { Shared } from '../../core/facts.ts';
import { inWords, reminderText } from './commit-text.ts';
import { dropApproved } from './move.ts';
import { ALL_COPIES } from './read-copies.ts';
import { keyOf, setAside } from './set-aside.ts';
import { discardJob, isApproved, isListing, oweList, pendingCopies } from './staged-list.ts';
import type { ScriptsContext } from './state.ts';

const isBackgroundAgent = (row: Row): boolean =>
  row.kind === 'tool' && row.agent?.background === true && row.status === 'running';

/**
 * Reminds the model of changes that it has not committed: once in a turn, and not again for changes that it has
 * chosen to leave.
 */
export function answerTurnEnd(ctx: ScriptsContext): void {
  const { chat, facts } = ctx;
  if (chat.turnEnd === null || isListing(ctx)) return;
  const hook = { request: chat.turnEnd, call: '' };
  chat.turnEnd = null;
  // Its changes may be half made. Its end starts another turn, which gets the reminder.
  if (facts.rows.some(isBackgroundAgent)) return ctx.agent.answerHook(hook, { decision: 'pass' });
  const left = pendingCopies(ctx);
  const isDue = !chat.remindedInTurn && left.some(({ changedAt }) => changedAt > chat.remindedAt);
  const reminds = isDue && facts.permissionMode !== 'plan';
  if (isDue || chat.remindedInTurn) chat.remindedAt = facts.seq;
  chat.remindedInTurn ||= reminds;
  ctx.agent.answerHook(
    hook,
    reminds ? { decision: 'remind', text: reminderText(left) } : { decision: 'pass' },
  );
}

/** Work that was stopped half-way must not go in with the next, unrelated commit. */
export function setStoppedAside(ctx: ScriptsContext): void {
  const { chat, facts } = ctx;
  if (!facts.working) return;
  const unlisted = [...chat.unlisted, ...chat.listing, ...Object.values(chat.writing).flat()];
  const scripts = [
    ...pendingCopies(ctx),
    ...unlisted.filter((path) => path !== ALL_COPIES).map((path) => ({ path, sha256: null })),
  ];
  if (scripts.length === 0) return;
  setAside(chat.setAside, scripts, { group: `stop ${facts.seq}`, refused: false });
  ctx.tellModel(
    `You were stopped with changes to these scripts unapplied: ${inWords(scripts)}. They are set aside. ` +
      'To go on with them, name them in "include" of uap_scripts_commit.',
  );
}

/** For a rewind's preview, which must name what the two functions below would drop. */
export function unappliedScripts(ctx: ScriptsContext): Shared['unappliedScripts'] {
  const { approved } = ctx.chat;
  const waiting = approved
    ? changedScripts(approved.frozen).map((path) => ({ path, since: approved.seq }))
    : [];
  return [...ctx.chat.staged.map(({ path, since }) => ({ path, since })), ...waiting];
}

/**
 * Drops a waiting commit that the rewind takes back, and returns its scripts. One that was approved before the
 * message goes on waiting.
 */
export function dropRewoundCommit(
  ctx: ScriptsContext,
  { since, files }: Events['rewound'],
): string[] {
  const { approved } = ctx.chat;
  if (!files || !approved || approved.seq <= since) return [];
  dropApproved(ctx);
  const scripts = changedScripts(approved.frozen);
  ctx.note('waitingScriptsDropped', scripts.join('\n'));
  return scripts;
}

/** A copy that was begun before the message holds work that the user keeps, so it is only set aside. */
export function rewindCopies(
  ctx: ScriptsContext,
  { since, files }: Events['rewound'],
  noted: string[],
): void {
  const { chat, facts } = ctx;
  const changed = chat.staged.filter((copy) => copy.changedAt > since && !isApproved(ctx, copy));
  const goes = (copy: { since: number }): boolean => files && copy.since > since;
  const group = `rewind ${facts.seq}`;
  for (const copy of changed) setAside(chat.setAside, [copy], { group, refused: !goes(copy) });
  const scripts = chat.staged.filter(goes).map(({ path }) => path);
  if (scripts.length === 0) return;
  ctx.job(discardJob, { chat: facts.chatId, scripts });
  const unnoted = scripts.filter((path) => !noted.includes(path));
  if (unnoted.length > 0) ctx.note('scriptsDiscarded', unnoted.join('\n'));
}

/** Nobody knows whether the user refused what an earlier release left, so none of it goes in unseen. */
export function adoptUnownedCopies(ctx: ScriptsContext): void {
  const { project, chat } = ctx;
  const unowned = Object.keys(project.stagedBases);
  if (unowned.length === 0) return;
  chat.bases = { ...project.stagedBases, ...chat.bases };
  project.stagedBases = {};
  for (const path of unowned)
    setAside(chat.setAside, [{ path, sha256: null }], { group: keyOf(path), refused: true });
  oweList(ctx);
}
