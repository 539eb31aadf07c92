// Moments at which something can be lost. Each brings a sandbox there, and says what must hold after.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, gate } from './waiting.ts';

export const isContinue = (prompt) => prompt.includes('from Agent Panel');

/** The first request of a turn called `scene` gets `opening`, and every other a plain answer. */
export function scriptFor(opening) {
  return ({ prompt, results: [result] }, project) => {
    if (isContinue(prompt)) return [{ text: 'Carrying on.' }];
    if (result) return [{ text: `Result: ${result.failed ? 'failed' : 'fine'}.` }];
    return prompt === 'scene' ? opening(project) : [{ text: `Heard: ${prompt}.` }];
  };
}

function halfAnAnswer() {
  const rest = gate();
  async function* stream() {
    yield 'First half, ';
    await rest.opened;
    yield 'second half.';
  }
  return { finish: rest.open, script: scriptFor(() => [{ text: stream() }]) };
}

export const SCENES = {
  streaming() {
    const { finish, script } = halfAnAnswer();
    return {
      script,
      reach: (tab) => tab.shows('First half,'),
      async goOn(tab) {
        finish();
        await tab.shows('First half, second half.');
      },
      afterLoss: (tab) => tab.shows('First half,'),
    };
  },

  'card open'() {
    const input = (project) => ({ file_path: join(project, 'Assets/new.txt'), content: 'new' });
    return {
      script: scriptFor((project) => [{ tool: 'Write', input: input(project) }]),
      reach: (tab) => tab.button('Allow').waitFor(),
      async goOn(tab, sandbox) {
        await tab.button('Allow').click();
        await tab.shows('Result: fine.');
        assert.equal(sandbox.read('Assets/new.txt'), 'new');
      },
      async afterLoss(tab, sandbox) {
        await tab.log.locator('.row.note', { hasText: 'Write' }).waitFor();
        assert.match(sandbox.prompts.at(-1), /Write was neither approved nor denied/);
        assert.equal(existsSync(join(sandbox.project, 'Assets/new.txt')), false);
      },
    };
  },

  'Unity call running'() {
    const blocked = gate();
    // Each run of the call leaves a picture.
    const callsMade = (sandbox) => readdirSync(join(sandbox.project, 'Temp')).length;
    return {
      script: scriptFor(() =>
        blocked.opened.then(() => [{ tool: 'mcp__unity__uap_screenshot', input: {} }]),
      ),
      async reach(tab, sandbox) {
        await eventually(() => assert.equal(sandbox.requests.length, 1));
        // Frozen, the editor takes the call but cannot answer it.
        process.kill(this.pids.editor, 'SIGSTOP');
        blocked.open();
        await sandbox.journalHas('tools/call');
        await tab.log.locator('.tool-status.running').waitFor();
      },
      release() {
        process.kill(this.pids.editor, 'SIGCONT');
      },
      async goOn(tab, sandbox) {
        await tab.shows('Result: fine.');
        assert.equal(callsMade(sandbox), 1);
      },
      async afterLoss(tab, sandbox) {
        await tab.log.locator('.row.note', { hasText: 'Take a picture' }).waitFor();
        assert.match(sandbox.prompts.at(-1), /outcome of your uap_screenshot call is unknown/);
        assert.ok(callsMade(sandbox) <= 1, 'The call was made twice.');
      },
    };
  },

  'message queued'() {
    const { finish, script } = halfAnAnswer();
    async function heardOnce(tab, sandbox) {
      await tab.shows(/Heard: .*順番待ち/s);
      assert.equal(sandbox.prompts.filter((prompt) => prompt.includes('順番待ち')).length, 1);
    }
    return {
      script,
      queueGoesOn: true,
      async reach(tab, sandbox) {
        await tab.shows('First half,');
        await tab.send('順番待ち');
        await sandbox.journalHas('"state":"queued"', 2);
      },
      goOn(tab, sandbox) {
        finish();
        return heardOnce(tab, sandbox);
      },
      afterLoss: heardOnce,
    };
  },
};
