// The wait for a commit's card in a project of 2,000 scripts, against the compiler run cold on the same input.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dotnetRootFor } from '../../scripts/dotnet-roots.ts';
import { newProject } from '../e2e/support/sandbox.ts';
import { after, read, scripted, unity, write } from '../e2e/support/steps.ts';
import { until } from '../e2e/support/waiting.ts';
import { openDotnetSdk } from '../sandbox/editor/dotnet-sdk.ts';
import { inSandbox, median, repeat } from './support.ts';

const PAUSE_MS = 5000;
const METHOD =
  '  public int M#(int a) { for (var i = 0; i < a; i++) Debug.Log("n" + i); return a * #; }\n';
const source = (n) =>
  `using UnityEngine;\npublic class S${n} : MonoBehaviour {\n${METHOD.repeat(10).replace(/#/g, (_, at) => at)}}\n`;

async function coldSeconds({ state, project }) {
  const { dotnet, roslyn } = await openDotnetSdk(dotnetRootFor('6000.5'));
  const responseFile = readdirSync(join(state, 'scratch'), { recursive: true })
    .map((path) => join(state, 'scratch', path))
    .find((path) => path.endsWith('.rsp') && readFileSync(path, 'utf8').includes('S1999.cs'));
  const args = ['exec', join(roslyn, 'csc.dll'), '-noconfig', `@${responseFile}`];
  const times = await repeat(3, () => {
    const start = performance.now();
    execFileSync(dotnet, args, { cwd: project });
    return (performance.now() - start) / 1000;
  });
  return median(times);
}

/** `pauses` are the model's before the commit, one for each turn. Each turn writes a new script. */
function timeCommits(pauses, readsFirst, withTimes) {
  const project = newProject(
    Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`Assets/Many/S${n}.cs`, source(n)])),
  );
  let calledAt;
  const stepsOf = (pause, n) => {
    const writing = write('Assets/New.cs', `class New { int m_${n}; }`);
    const commit = after(
      () => sleep(pause).then(() => (calledAt = performance.now())),
      unity('scripts_commit'),
    );
    return readsFirst
      ? [read('Assets/Many/S0.cs'), after(() => sleep(pause), writing), commit]
      : [writing, commit];
  };
  const turns = Object.fromEntries(pauses.map((pause, n) => [`go${n}`, stepsOf(pause, n)]));
  return inSandbox({ project, script: scripted(turns) }, async (sandbox) => {
    const tab = await sandbox.openTab();
    const times = await repeat(pauses.length, async (round) => {
      let shownAt;
      await tab.turn(`go${round}`, async () => {
        await until(() => tab.button('Deny').isVisible());
        shownAt = performance.now();
        await tab.button('Deny').click();
      });
      return (shownAt - calledAt) / 1000;
    });
    return withTimes(times, sandbox);
  });
}

export async function scriptCheck() {
  const [afterRead] = await timeCommits([PAUSE_MS], true, (times) => times);
  return timeCommits([...Array(4).fill(PAUSE_MS), 0, 0, 0], false, async (times, sandbox) => {
    const baseline = await coldSeconds(sandbox);
    const row = (work, value, atMost) => ({ work, value, baseline, unit: 's', atMost });
    return [
      row(
        'Wait for a commit’s card after a 5 s pause, against the compiler run cold',
        median(times.slice(1, 4)),
        0.15,
      ),
      row('The first time, with a script read 5 s before the write', afterRead, 0.15),
      row('The first time, with no script read', times[0], 0.15),
      row('With no pause', median(times.slice(4)), 0.5),
    ];
  });
}
