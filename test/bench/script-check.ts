// The wait for a commit's card in a project of 2,000 scripts, against the compiler run cold on the same input.
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dotnetRootFor } from '../../scripts/dotnet-roots.ts';
import { newProject } from '../e2e/support/sandbox.ts';
import { after, scripted, unity, write } from '../e2e/support/steps.ts';
import { until } from '../e2e/support/waiting.ts';
import { openDotnetSdk } from '../sandbox/editor/dotnet-sdk.ts';
import { inSandbox, median, repeat } from './support.ts';

const PAUSE_MS = 5000;
/** The model's pause before its commit, in each turn. */
const PAUSES = [PAUSE_MS, PAUSE_MS, PAUSE_MS, PAUSE_MS, 0, 0, 0];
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

/** Each turn writes a new script and reads none, so nothing has warmed the compiler for the first. */
export async function scriptCheck() {
  const project = newProject(
    Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`Assets/Many/S${n}.cs`, source(n)])),
  );
  let calledAt;
  const commitAfter = (pause) =>
    after(() => sleep(pause).then(() => (calledAt = performance.now())), unity('scripts_commit'));
  const turns = Object.fromEntries(
    PAUSES.map((pause, n) => [
      `go${n}`,
      [write('Assets/New.cs', `class New { int m_${n}; }`), commitAfter(pause)],
    ]),
  );
  return inSandbox({ project, script: scripted(turns) }, async (sandbox) => {
    const tab = await sandbox.openTab();
    const times = await repeat(PAUSES.length, async (round) => {
      let shownAt;
      await tab.turn(`go${round}`, async () => {
        await until(() => tab.button('Deny').isVisible());
        shownAt = performance.now();
        await tab.button('Deny').click();
      });
      return (shownAt - calledAt) / 1000;
    });
    const baseline = await coldSeconds(sandbox);
    const row = (work, value, atMost) => ({ work, value, baseline, unit: 's', atMost });
    return [
      row(
        'Wait for a commit’s card after a 5 s pause, against the compiler run cold',
        median(times.slice(1, 4)),
        0.15,
      ),
      row('The first time, which starts the compiler', times[0], 0.15),
      row('With no pause', median(times.slice(4)), 0.5),
    ];
  });
}
