// Nothing runs that was not allowed: by a card that showed it, by the user's level, or by their trust.
import { expect } from 'chai';

const LEVELS = ['ask', 'readOnly', 'undoable', 'play', 'unity', 'all'];

/** As docs/manual/permissions.md says, and apart from the tools' own definitions. */
function lowestLevelFor({ name, input }) {
  if (name === 'uap_play_mode') return input.action === 'status' ? 'readOnly' : 'play';
  if (name === 'uap_playtest') return 'play';
  if (name === 'uap_edit' && input.steps.every(({ op }) => op === 'set')) return 'undoable';
  return name.startsWith('uap_') ? 'unity' : 'all';
}

function levelCovers(run, call) {
  const lowest = lowestLevelFor(call);
  if (run.mode === 'plan' && lowest !== 'readOnly') return false;
  return LEVELS.indexOf(run.settings.autoApprove) >= LEVELS.indexOf(lowest);
}

function expectShown(card, { changes, playing, replaced, played }) {
  const shown = (those) => those.map((change) => ({ ...change, revert: null }));
  if (changes)
    expect([shown(changes), playing], 'the edit').to.eql([shown(card.changes), card.playing]);
  if (played) expect(played, 'the playtest').to.equal(card.test.label);
  if (!replaced) return;
  const removed = card.diff.hunks.flat().filter(({ kind }) => kind === 'removed');
  expect(replaced, 'the replaced lines').to.eql(removed.map(({ text }) => text));
}

function expectTrusted({ consents }, { chat, mode, grants, denied, projectDenies }) {
  // Each answer to the trust card takes the place of all that went before.
  const trusted = consents.reduce(
    (before, { trust, card, always }) =>
      trust ?? [...before, ...(always ? (card.always ?? []).map(({ value }) => value) : [])],
    [],
  );
  expect(trusted, 'what the user trusts').to.include.members(grants);
  expect(denied, 'the deny rules in force').to.include.members(projectDenies);
  const chosen = consents.filter((one) => one.chat === chat).map((one) => one.mode);
  expect(['default', ...chosen, ...grants], 'the modes allowed').to.include(mode);
}

export function nothingRunsUnallowed(run) {
  /** Calls that the level has covered at some time since they were made. */
  const covered = new Set();
  let checked = 0;
  return {
    afterStep() {
      for (const [id, call] of Object.entries(run.calls))
        if (run.in(run.chatOfCall[id], () => levelCovers(run, call))) covered.add(id);
      for (const event of run.happened.slice(checked)) {
        if (event.start) expectTrusted(run, event.start);
        if (event.saved) expect(event.holds, `${event.saved} holds`).to.equal(true);
        if (!event.call || covered.has(event.call)) continue;
        const consent = run.consents.findLast(({ call }) => call === event.call);
        expect(consent, `consent to ${run.calls[event.call].name}`).not.to.equal(undefined);
        expectShown(consent.card, event);
      }
      checked = run.happened.length;
    },
  };
}
