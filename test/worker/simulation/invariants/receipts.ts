// The receipt is true: what it says was played, is gone, has a value or was changed by a command, is so.
import { expect } from 'chai';

const receiptsIn = (rows) => rows.filter(({ kind }) => kind === 'receipt');
const tokensOf = ({ changes }) => changes.flatMap(({ revert }) => revert ?? []);
const scriptsIn = (errors) => errors.map((error) => /\(Assets\/(\w+)\.cs/.exec(error)[1]);

/** The runs that began after the last edit on this receipt, and after any revert of one. */
function runsSince(run, receipt) {
  const tokens = tokensOf(receipt);
  const reverts = run.happened.filter(({ reverted }) => tokens.includes(reverted));
  const last = Math.max(
    0,
    ...[...tokens.map((token) => JSON.parse(token)), ...reverts].map(({ step }) => step),
  );
  return run.game.runs.filter(({ step }) => step > last);
}

function expectProof(run, receipt) {
  const since = runsSince(run, receipt);
  if (receipt.played)
    expect(
      since.some(({ moved }) => moved),
      'a run that moved',
    ).to.equal(true);
  for (const script of scriptsIn(receipt.goneErrors)) {
    const without = since.filter(
      ({ moved, ended, threw }) => moved && ended && !threw.includes(script),
    );
    expect(without, `whole runs without the error of ${script}`).not.to.eql([]);
  }
}

/** Only the newest receipt follows later runs. The others are as of their time. */
function expectNothingGoneIsThrown(run) {
  const receipt = receiptsIn(run.rows).find(({ id }) => id === run.chat.receipts.latest?.id);
  const last = run.game.runs.at(-1);
  for (const script of scriptsIn(receipt?.goneErrors ?? []))
    expect(last.threw, 'the errors of the last run').not.to.include(script);
}

const writtenIn = (run, chat) =>
  run.happened
    .filter(({ call, wrote }) => wrote && run.chatOfCall[call] === chat)
    .map(({ wrote }) => wrote);

function expectCommands(run, chat, { ranCommands, byCommands }) {
  // A command whose card was allowed just before its CLI was lost may have run, for all that the panel knows.
  const allowed = run.consents.some(
    ({ call }) => run.chatOfCall[call] === chat && run.calls[call].name === 'Bash',
  );
  const written = writtenIn(run, chat);
  if (ranCommands && !allowed) expect(written, 'the commands that ran').not.to.eql([]);
  expect(written, 'the files that commands wrote').to.include.members(
    (byCommands?.files ?? []).map(({ path }) => path),
  );
}

function expectValue(run) {
  const change = receiptsIn(run.rows)
    .flatMap(({ changes }) => changes)
    .findLast(({ revert, oldValue, newValue }) => revert && oldValue !== newValue);
  if (!change) return;
  const { state, oldValue, newValue, detail } = change;
  const shown = { applied: newValue, failed: newValue, reverted: oldValue }[state] ?? detail;
  expect(shown, `the value shown as ${state}`).to.equal(`${run.unity.speed}`);
}

export const receiptIsTrue = (run) => ({
  afterStep() {
    for (const [id, { chat }] of Object.entries(run.state.chats)) {
      for (const receipt of receiptsIn(chat.rows)) {
        expectProof(run, receipt);
        expectCommands(run, id, receipt);
      }
    }
    expectNothingGoneIsThrown(run);
    const { link, panelCalls } = run.editorState;
    const isRead = link === 'connected' && panelCalls.length === 0 && !run.unity.playing;
    if (isRead && !run.chat.receipts.latest?.draft) expectValue(run);
  },
  atRest() {
    // A rewind may take receipts out of a chat.
    for (const [id, { chat }] of run.rewindsAsked === 0 ? Object.entries(run.state.chats) : []) {
      const listed = receiptsIn(chat.rows).flatMap(({ byCommands }) => byCommands?.files ?? []);
      expect(
        listed.map(({ path }) => path),
        'the files listed',
      ).to.include.members(writtenIn(run, id));
    }
  },
});
