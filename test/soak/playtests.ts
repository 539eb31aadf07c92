// The soak's playtests. The game writes down each one's first and last step, so the model's answers can be checked.
import assert from 'node:assert/strict';
import { unity } from '../e2e/support/steps.ts';

const PLAYED = 'played.txt';
export const PLAYTEST_FILES = {
  [PLAYED]: '',
  'Assets/Played.cs': `public static class Played {
  public static string Line { get => ""; set => System.IO.File.AppendAllText("${PLAYED}", value + "\\n"); }
}`,
};
export const LEFT_AS_FOUND = { playing: false, keysHeld: 0, fixedStep: 0 };

const writeLine = (value) => ({ op: 'set', object: 'Played', property: 'Line', value });

export const playtest = (id) =>
  unity('playtest', {
    label: `${id}.`,
    steps: [
      writeLine(`${id} began`),
      { op: 'key', key: 'W', frames: 20 },
      { op: 'expect', object: 'Player', property: 'position.x', change: true, min: 1 },
      writeLine(`${id} ended`),
    ],
  });

export const runsBegun = (sandbox) => sandbox.read(PLAYED).split(' began').length - 1;

export const isPass = (answer) => answer.startsWith('Passed');

/** The soak's own disturbances, as a playtest's answer names them. Claude Code words a kill's answer itself. */
const DISTURBANCES = {
  'a reload': /Unity reloaded its scripts/,
  'a flood of exceptions': /An exception was thrown: Flood/,
  'a kill': /tool call (was )?interrupted|closed its connection/i,
};

const disturbanceIn = (answer) =>
  Object.keys(DISTURBANCES).find((name) => DISTURBANCES[name].test(answer));

/** `answers` has, by playtest, all that the model's history holds for it. */
export function checkPlaytests(sandbox, answers) {
  const lines = sandbox.read(PLAYED).split('\n').filter(Boolean);
  assert.equal(new Set(lines).size, lines.length, 'A playtest ran twice.');
  const outcomes = { passed: 0, endedBy: {}, unexplained: [] };
  for (const [id, texts] of answers) {
    assert.equal(texts.length, 1, `${id} has these answers: ${texts}`);
    const disturbance = disturbanceIn(texts[0]);
    if (isPass(texts[0])) {
      assert.ok(lines.includes(`${id} ended`), `${id} passed without reaching its end.`);
      outcomes.passed++;
    } else if (disturbance) {
      outcomes.endedBy[disturbance] = (outcomes.endedBy[disturbance] ?? 0) + 1;
    } else {
      outcomes.unexplained.push(`${id}: ${texts[0]}`);
    }
  }
  assert.ok(outcomes.passed > 0, 'No playtest passed.');
  return outcomes;
}
