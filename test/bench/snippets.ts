// A one-line snippet against a script commit in the sample game, each from the model's call to its result.
import { scripted, unity, write } from '../e2e/support/steps.ts';
import { inSandbox, median } from './support.ts';

const ROUNDS = 5;

export function snippets() {
  const rounds = Array.from({ length: ROUNDS + 1 }, (_, n) => n);
  // Each has other code, so that no compile is spared.
  const steps = scripted({
    commit: rounds.flatMap((n) => [
      write('Assets/New.cs', `class New { int m_${n}; }`),
      unity('scripts_commit'),
    ]),
    run: rounds.map((n) =>
      unity('run_csharp', { code: `return GameObject.Find("Player").transform.position * ${n};` }),
    ),
  });
  const seconds = { commit: [], run: [] };
  let calledAt = null;
  async function script(turn, project) {
    if (calledAt !== null) {
      const { text, failed } = turn.results.at(-1);
      if (failed) throw new Error(text);
      seconds[turn.prompt].push((performance.now() - calledAt) / 1000);
    }
    const blocks = await steps(turn, project);
    calledAt = blocks[0].tool?.startsWith('mcp__') ? performance.now() : null;
    return blocks;
  }
  return inSandbox({ script, settings: { autoApprove: 'unity' } }, async (sandbox) => {
    const tab = await sandbox.openTab();
    await tab.turn('commit');
    await tab.turn('run');
    // The first of each warms up.
    const [value, baseline] = [median(seconds.run.slice(1)), median(seconds.commit.slice(1))];
    const work = 'A one-line C# snippet, warm, against a script commit';
    return [{ work, value, baseline, unit: 's', atMost: 0.25 }];
  });
}
