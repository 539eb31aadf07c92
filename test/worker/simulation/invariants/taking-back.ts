// What Claude did can be taken back without losing the user's work.
import { expect } from 'chai';

/** After a rewind of this chat to that step, none of its later lines is there, unless the user is told. */
function expectLinesGone(run, { chat, since, left, text }) {
  const later = run.notes.claudes.filter(
    ({ call, step }) => run.chatOfCall[call] === chat && step > since,
  );
  if (left.length > 0)
    return expect(run.rowsOf(chat).map(({ code }) => code)).to.include('rewindLeft');
  for (const { line } of later)
    expect(text.split('\n'), 'the lines after a rewind').not.to.include(line);
}

/** Unity is given this chat's edits since the message that it has not taken back, and no others. */
function expectEditsGiven(run, { chat, since, given, open }) {
  const wanted = open.filter(({ call, step }) => run.chatOfCall[call] === chat && step >= since);
  expect(given, 'the edits that are rewound').to.eql(wanted.map(({ step }) => step));
}

export function takingBackCostsNothing(run) {
  let checked = 0;
  return {
    afterStep() {
      expect(run.notes.text.split('\n'), 'the user’s lines').to.include.members(run.notes.mine);
      for (const { rewound, rewoundInUnity } of run.happened.slice(checked)) {
        if (rewound) expectLinesGone(run, rewound);
        if (rewoundInUnity) expectEditsGiven(run, rewoundInUnity);
      }
      checked = run.happened.length;
    },
  };
}
