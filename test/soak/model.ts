// A model that works for as long as it is told to, and leaves a countable mark with every call.
import { setTimeout as sleep } from 'node:timers/promises';
import { isContinue } from '../e2e/support/scenes.ts';
import { bash } from '../e2e/support/steps.ts';
import { PLAYTEST_FILES, isPass, playtest } from './playtests.ts';

export const MARKS = 'marks.txt';
export const PROJECT_FILES = {
  ...PLAYTEST_FILES,
  'Assets/Editor/Marks.cs': `static class Marks {
  [AgentPanel.AgentTool("Leaves a mark.")]
  static string Mark(string id) { System.IO.File.AppendAllText("${MARKS}", id + "\\n"); return id; }
}`,
};

const markIn = ({ input }) => input.id ?? /(mark|play)\d+/.exec(input.command ?? input.label)[0];

export class Model {
  working = true;
  /** Every third call is a playtest. */
  plays = false;
  /** The marks issued so far, and those for which a result came back. */
  issued = 0;
  succeeded = new Set();
  failed = new Set();
  lastError = null;
  /** The latest shell mark: the one that a card waits for, until its result is in. */
  shellMark = null;
  finishedTurns = 0;
  losses = 0;
  /** Answers that a CLI may have finished after the panel could no longer hear it. */
  unheard = new Set();
  /** As the latest request has them. */
  answers = [];
  prompts = [];
  /** By playtest: the results that the latest request has for it. */
  playtests = new Map();

  get continuations() {
    return this.prompts.filter(isContinue).length;
  }

  hasPassedSince(issued) {
    return [...this.playtests].some(([id, texts]) => id.slice(4) > issued && texts.some(isPass));
  }

  script = ({ results }, _project, { messages }) => {
    this.remember(messages);
    if (!this.working) return [{ text: this.finish() }];
    if (this.plays && results.length % 3 === 0) return [playtest(`play${++this.issued}`)];
    const id = `mark${++this.issued}`;
    if (results.length % 2) return [{ tool: 'mcp__unity__project_Mark', input: { id } }];
    this.shellMark = id;
    if (this.continuations < this.losses) this.unheard.add(id);
    return [{ text: this.stream(id) }, bash(`echo ${id} >> ${MARKS}`)];
  };

  loseCli() {
    this.losses++;
    this.unheard.add(this.shellMark);
  }

  /** For a second chat, which has no cards. It keeps pace with `leader`, so that its history stays as short. */
  follow(leader) {
    let seen = 0;
    return async (_turn, _project, { messages }) => {
      this.remember(messages);
      while (this.working && seen === leader.issued) await sleep(20);
      seen = leader.issued;
      if (!this.working) return [{ text: this.finish() }];
      return [{ tool: 'mcp__unity__project_Mark', input: { id: `side${++this.issued}` } }];
    };
  }

  remember(messages) {
    const blocksOf = (who) =>
      messages
        .filter(({ role }) => role === who)
        .flatMap(({ content }) =>
          Array.isArray(content) ? content : { type: 'text', text: content },
        );
    const [heard, said] = [blocksOf('user'), blocksOf('assistant')];
    const texts = (blocks) => blocks.flatMap(({ type, text }) => (type === 'text' ? text : []));
    [this.prompts, this.answers] = [texts(heard), texts(said)];
    const calls = new Map(said.map((block) => [block.id, block]));
    for (const call of said.filter(({ name }) => name?.endsWith('uap_playtest')))
      this.playtests.set(markIn(call), []);
    for (const { tool_use_id, is_error, content } of heard.filter(
      ({ type }) => type === 'tool_result',
    )) {
      const id = markIn(calls.get(tool_use_id));
      const text = content[0].text ?? content;
      this.playtests.get(id)?.push(text);
      if (is_error) this.lastError = text;
      if (is_error) this.failed.add(id);
      else if (!this.playtests.has(id)) this.succeeded.add(id);
    }
  }

  async *stream(id) {
    yield `Before ${id}:`;
    for (let word = 0; word < 30; word++) yield await sleep(15, ` 語${word}`);
    yield '.';
  }

  async *finish() {
    yield 'Finished.';
    this.finishedTurns++;
  }
}
