// Each thing happens once, in its own chat, and all comes to rest.
import { expect } from 'chai';

export const rowsByChat = ({ chats }) =>
  Object.entries(chats).map(([id, { chat }]) => [id, chat.rows]);

function expectEachThingOnce(run) {
  for (const chat of Object.keys(run.state.chats)) {
    const own = (run.ran[chat] ?? []).filter((text) => !text.includes('Agent Panel'));
    // A message that waits for the user lets later ones pass.
    const inOrder = (texts) =>
      run.journal.some(({ body }) => body?.includes('"sendQueued"')) ? texts.toSorted() : texts;
    expect(inOrder(own)).to.eql(inOrder(run.typed[chat] ?? []));
  }
  const answered = run.stdin.flatMap(({ response }) => response?.request_id ?? []);
  expect(answered).to.eql([...new Set(answered)]);
  const applied = run.done('apply').map(({ call }) => call);
  expect(applied).to.eql([...new Set(applied)]);
  expect(run.done('rewind').length).to.be.at.most(run.rewindsAsked);
}

function expectResultsInTheirChats(run) {
  for (const [id, { chat, rewind }] of Object.entries(run.state.chats)) {
    const committed = chat.rows
      .flatMap(({ files = [] }) => files)
      .flatMap((file) => /^Assets\/(.*)\.cs$/.exec(file)?.[1] ?? []);
    for (const call of [...committed, ...rewind.checkpoints.map(({ call }) => call)])
      expect(run.chatOfCall[call]).to.equal(id);
  }
}

function expectRest(run) {
  const rows = rowsByChat(run.state).flatMap(([, rows]) => rows);
  expect(rows.filter(({ code }) => code === 'internalError')).to.eql([]);
  const open = ({ queued, streaming, status }) =>
    queued || streaming || ['running', 'waiting'].includes(status);
  expect(rows.filter(open)).to.eql([]);
  expect([run.summary.activity, run.state.project.scripts.refreshHeld]).to.eql(['idle', false]);
  const approved = Object.values(run.state.chats).flatMap(({ scripts }) => scripts.approved ?? []);
  expect([run.state.outbox, approved]).to.eql([[], []]);
}

function expectOneChatAtTheEditor({ state, openJobs }) {
  const changing = ['edit', 'compile', 'rewind'];
  const requests = [
    ...state.project.editor.panelCalls.filter(({ call }) => call.method === 'rewind'),
    ...Object.entries(state.chats).flatMap(([chat, { tools }]) =>
      tools.calls
        .filter(({ request }) => changing.includes(request?.call.method))
        .map(() => ({ chat })),
    ),
    ...openJobs.filter(({ kind }) => kind === 'apply'),
  ];
  expect(new Set(requests.map(({ chat }) => chat)).size, 'chats at the editor').to.be.at.most(1);
}

export const booksBalance = (run) => ({
  afterStep() {
    expect(run.summary.settings).to.eql(run.settings);
    expectOneChatAtTheEditor(run);
  },
  atRest() {
    expectEachThingOnce(run);
    expectResultsInTheirChats(run);
    expectRest(run);
  },
});
