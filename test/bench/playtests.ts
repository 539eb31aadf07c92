// What a playtest costs the game. The game times its own frames.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { newProject } from '../e2e/support/sandbox.ts';
import { scripted, unity } from '../e2e/support/steps.ts';
import { eventually } from '../e2e/support/waiting.ts';
import { inSandbox, median, repeat } from './support.ts';

const [FRAMES, ROUNDS] = [600, 5];
const RESULT = 'Temp/frames.txt';
const CLOCK = `using UnityEngine;
public class Clock : MonoBehaviour {
  System.Diagnostics.Stopwatch watch = new();
  int frames;
  [RuntimeInitializeOnLoadMethod] static void Begin() => new GameObject("Clock").AddComponent<Clock>();
  void Update() {
    if (++frames == 1) watch.Start();
    if (frames == ${FRAMES + 1}) System.IO.File.WriteAllText("${RESULT}", watch.ElapsedMilliseconds + "\\n");
  }
}`;
const PLAYTEST = unity('playtest', {
  watch: ['position', 'm_Score', 'm_Speed'].map((property) => ({ object: 'Player', property })),
  steps: [
    { op: 'key', key: 'W', frames: FRAMES / 2 },
    { op: 'wait', object: 'Clock', property: 'frames', min: FRAMES + 2, frames: FRAMES },
  ],
});

export function playtests() {
  const options = {
    project: newProject({ 'Assets/Clock.cs': CLOCK }),
    script: scripted(
      Object.fromEntries(Array.from({ length: ROUNDS }, (_, n) => [`run ${n}`, [PLAYTEST]])),
    ),
    settings: { autoApprove: 'unity' },
  };
  return inSandbox(options, async (sandbox) => {
    const tab = await sandbox.openTab();
    async function timed(play) {
      rmSync(join(sandbox.project, RESULT), { force: true });
      await play();
      return eventually(() => Number(/^(\d+)\n/.exec(sandbox.read(RESULT))[1]));
    }
    const rounds = await repeat(ROUNDS, async (round) => {
      const plain = await timed(() => sandbox.run('play'));
      await sandbox.run('stop');
      await tab.page.getByText('Unity is in Play mode').waitFor({ state: 'detached' });
      const tested = await timed(() => tab.turn(`run ${round}`));
      assert.match(sandbox.results[0].text, /^Passed/);
      return { plain, tested };
    });
    const [value, baseline] = ['tested', 'plain'].map((kind) =>
      median(rounds.map((round) => round[kind])),
    );
    return [
      {
        work: `${FRAMES} frames of a playtest, against plain Play`,
        value,
        baseline,
        unit: 'ms',
        atMost: 1.1,
      },
    ];
  });
}
