// The files of a `Run`'s project: Claude's settings, and a text that both the user and Claude edit.
import { previewChange } from '../../../src/workers/base/file-diff.ts';
import { commandsInSettings } from '../../../src/workers/claude/launch/project-commands.ts';

export const FILE_EDIT = {
  file_path: 'a.txt',
  old_string: 'x',
  new_string: 'xx',
  replace_all: true,
};

/** What a pull may bring, in turn. */
export const SHARED_SETTINGS = [
  { defaultMode: 'acceptEdits', allow: [], deny: ['Read(keys)'] },
  { allow: ['Bash(node:*)'], deny: ['Read(keys)'] },
  { allow: [], deny: [] },
];

export class Project {
  permissions = { allow: [], deny: [] };
  pulls = 0;
  text = 'x\n';

  get grants() {
    return [...this.permissions.allow, ...[this.permissions.defaultMode ?? []].flat()];
  }

  scan() {
    const { permissions } = this;
    const commands = commandsInSettings('.claude/settings.local.json', { permissions });
    const restrictions = { deny: permissions.deny, ask: [] };
    return { commands, fingerprint: JSON.stringify(commands), restrictions };
  }

  preview(change) {
    return { path: change.path, ...previewChange(change, { status: 'ok', text: this.text }) };
  }

  /** Gives the lines that it replaced. */
  edit({ old_string, new_string }) {
    const replaced = this.text.split('\n').filter((line) => line.includes(old_string));
    this.text = this.text.replaceAll(old_string, new_string);
    return replaced;
  }
}
