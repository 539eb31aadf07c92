// Models that take fixed steps, one after each tool result.
import { join } from 'node:path';

/** By prompt. A step is a block, several at once, or a function of the project's folder that gives those. */
export const scripted =
  (turns) =>
  async ({ prompt, results }, project) => {
    let left = results.length;
    const blocksOf = (step) => (typeof step === 'function' ? step(project) : step);
    for (const step of turns[prompt] ?? []) {
      if (left <= 0) return (await Promise.all([step].flat().map(blocksOf))).flat();
      left -= Array.isArray(step) ? step.length : 1;
    }
    return [{ text: `End of ${prompt in turns ? prompt : 'another turn'}.` }];
  };

export const unity = (name, input = {}) => ({ tool: `mcp__unity__uap_${name}`, input });
export const bash = (command) => ({ tool: 'Bash', input: { command } });
export const read = (path) => (project) => ({
  tool: 'Read',
  input: { file_path: join(project, path) },
});
export const write = (path, content) => (project) => ({
  tool: 'Write',
  input: { file_path: `${project}/${path}`, content },
});
export const edit = (path, old_string, new_string) => (project) => ({
  tool: 'Edit',
  input: { file_path: join(project, path), old_string, new_string },
});

/** Does something in the test before the model takes the step. */
export const after = (action, step) => async (project) => {
  await action();
  return typeof step === 'function' ? step(project) : step;
};
