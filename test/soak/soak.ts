// Reloads, floods and kills at seeded moments, while a user works in the docked window and a second chat runs.
import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { newProject, startSandbox } from '../e2e/support/sandbox.ts';
import { eventually, until } from '../e2e/support/waiting.ts';
import { MARKS, Model, PROJECT_FILES } from './model.ts';
import { LEFT_AS_FOUND, checkPlaytests, runsBegun } from './playtests.ts';

const SIDE_PROMPT = 'Work on the side.';
const VICTIMS = ['cli', 'host', 'browser'];
/** The editor gives up on a host that keeps dying younger than ten seconds. */
const HOST_LIFE_MS = 12_000;
/** In characters. The journal is cut at this size or at the last snapshot's, whichever is more. */
const MIN_JOURNAL_SIZE = 500_000;
/** It shares no factor with the number of victims, so playtests meet each kind of kill. */
const TURNS_PER_PLAYTEST = 4;
const Moment = fc.record({ waitMs: fc.nat(250), awayMs: fc.nat(150), flood: fc.nat(4) });

class Soak {
  model = new Model();
  side = new Model();
  turns = 0;
  hostKilledAt = 0;
  longestUnloadMs = 0;

  get prompts() {
    return Array.from({ length: this.turns }, (_, turn) => `Turn ${turn + 1}.`);
  }

  async start(test) {
    const settings = { autoApprove: 'unity', autoContinueInterruptedTurn: true };
    const project = newProject(PROJECT_FILES);
    const sideScript = this.side.follow(this.model);
    const script = (turn, folder, request) =>
      (JSON.stringify(request.messages[0]).includes(SIDE_PROMPT) ? sideScript : this.model.script)(
        turn,
        folder,
        request,
      );
    this.sandbox = await startSandbox(test, { project, settings, script, keepsRequests: false });
    test.after(() => (this.side.working = false));
    await this.sandbox.windowIs('active');
    await this.sandbox.run(`type ${SIDE_PROMPT}`, 'key Enter');
    await until(() => this.side.prompts.length > 0);
    // New chat.
    await this.sandbox.run('click 40 12');
    await until(() => this.sandbox.clis().length === 2);
  }

  /** The kill comes before the reload of that index. */
  async turn(moments, victim, killAt) {
    const { sandbox, model, side } = this;
    const failed = () => model.failed.size + side.failed.size;
    const [prompt, failures] = [`Turn ${++this.turns}.`, failed()];
    model.working = true;
    model.plays = this.turns % TURNS_PER_PLAYTEST === 2;
    await sandbox.windowIs('active');
    await sandbox.run('key Control+a', `type ${prompt}`, 'key Enter');
    await until(() => model.prompts.some((text) => text.includes(prompt)));
    for (const [index, { waitMs, awayMs, flood }] of moments.entries()) {
      await sleep(waitMs);
      await this.answerCard();
      if (model.plays && index === killAt) await this.untilGameRuns();
      if (victim && index === killAt) await this.kill(victim);
      if (flood === 0) await sandbox.run('log exception 20000 Flood {n}');
      await sandbox.run(`reload ${awayMs}`);
      this.longestUnloadMs = Math.max(
        this.longestUnloadMs,
        (await sandbox.run('time reload')).unloadMs,
      );
    }

    const [since, finished] = [model.issued, model.finishedTurns];
    // No more reloads come, so the next playtest has to pass.
    if (model.plays) await this.answerCardsUntil(() => model.hasPassedSince(since));
    model.plays = false;
    await this.answerCardsUntil(
      () => [...model.succeeded].filter((id) => id.slice(4) > since).length >= 2,
    );
    model.working = false;
    await this.answerCardsUntil(() => model.finishedTurns > finished);
    await sandbox.editorIs(LEFT_AS_FOUND);
    await until(() => side.continuations >= side.losses);
    for (const { continuations, losses } of [model, side])
      assert.equal(continuations, losses, `${prompt} Only a lost CLI interrupts a turn.`);
    assert.deepEqual(model.prompts.join().match(/Turn \d+\./g), this.prompts);
    if (!victim || victim === 'browser')
      assert.equal(
        failed(),
        failures,
        `${prompt} A call failed: ${model.lastError ?? side.lastError}`,
      );
    const size = (name) =>
      statSync(join(sandbox.state, name), { throwIfNoEntry: false })?.size ?? 0;
    // The limit counts characters, and the file has them escaped once more.
    assert.ok(
      size('journal.jsonl') < 2 * Math.max(MIN_JOURNAL_SIZE, size('snapshot.json')),
      'The journal passed its bound.',
    );
    return { journal: size('journal.jsonl'), snapshot: size('snapshot.json') };
  }

  /** Left to chance, nearly every reload would come before a playtest's first step or after its last. */
  untilGameRuns() {
    const before = runsBegun(this.sandbox);
    return this.answerCardsUntil(() => runsBegun(this.sandbox) > before);
  }

  async kill(victim) {
    if (victim === 'host') {
      await sleep(this.hostKilledAt + HOST_LIFE_MS - Date.now());
      this.hostKilledAt = Date.now();
    }
    const pids = await this.sandbox.run('pids');
    for (const pid of victim === 'cli' ? this.sandbox.clis() : [pids[victim]])
      process.kill(pid, 'SIGKILL');
    if (victim !== 'browser') for (const model of [this.model, this.side]) model.loseCli();
  }

  /** With no card up yet, the letter lands in the composer, and the next prompt replaces it. */
  async answerCard() {
    const { shellMark, succeeded } = this.model;
    if (!succeeded.has(shellMark)) await this.sandbox.run('key F6', 'type y');
  }

  answerCardsUntil(done) {
    return eventually(async () => {
      if (done()) return;
      await this.answerCard();
      throw new Error(`Turn ${this.turns} does not go on.`);
    });
  }

  async checkNothingLostOrDoubled() {
    const { sandbox, model, side } = this;
    side.working = false;
    await until(() => side.finishedTurns > 0);
    assert.ok(side.succeeded.size >= this.turns, 'The second chat stood still.');
    const marks = sandbox.read(MARKS).trim().split('\n');
    assert.equal(new Set(marks).size, marks.length, 'A call ran twice.');
    assert.deepEqual(
      [...model.succeeded, ...side.succeeded].filter((id) => !marks.includes(id)),
      [],
    );

    const tab = await sandbox.openTab();
    await tab.status('Ready');
    await tab.button('History').click();
    await tab.button('Export this chat').click();
    await tab.shows('Saved as Markdown');
    const [file] = readdirSync(join(sandbox.project, 'Logs/AgentPanel'));
    const shown = sandbox.read(`Logs/AgentPanel/${file}`);
    const answers = model.answers.filter((text) => /^Before .*\.$/.test(text));
    assert.ok(answers.length >= this.turns, 'A turn has no answer.');
    for (const text of [...this.prompts.slice(1), ...answers]) {
      const allowed = model.unheard.has(/mark\d+/.exec(text)?.[0]) ? [0, 1] : [1];
      assert.ok(allowed.includes(shown.split(text).length - 1), text);
    }
    return { calls: marks.length, playtests: checkPlaytests(sandbox, model.playtests) };
  }
}

/** The kills take up the first turns, one each, so that the rest can show a leak. */
export async function soak(test, { seed, turns, reloadsPerTurn, kills, afterTurn }) {
  const run = new Soak();
  await run.start(test);
  const Turn = fc.tuple(
    fc.array(Moment, { minLength: reloadsPerTurn, maxLength: reloadsPerTurn }),
    fc.nat(reloadsPerTurn - 1),
  );
  for (const [index, [moments, killAt]] of fc
    .sample(Turn, { seed, numRuns: turns, unbiased: true })
    .entries()) {
    const sizes = await run.turn(
      moments,
      index < kills ? VICTIMS[index % VICTIMS.length] : null,
      killAt,
    );
    await afterTurn?.(run.sandbox, sizes);
  }
  return { ...(await run.checkNothingLostOrDoubled()), longestUnloadMs: run.longestUnloadMs };
}
