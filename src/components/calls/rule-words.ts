// A permission rule of Claude Code's, such as `Bash(npm test)`, in words.
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { reveal, spellOut } from '../shared/reveal.ts';
import { callWords } from './call-words.ts';

function partsOf(rule: string) {
  const [, name = rule, limit = ''] = /^([^(]+)\((.*)\)$/s.exec(rule) ?? [];
  const { action } = callWords({ name });
  // A rule with no limit says so, or the user might think that it covers only the call on the card.
  return { action: limit ? action : msg(str`${action} (unrestricted)`), limit };
}

export function ruleText(rule: string): string {
  const { action, limit } = partsOf(rule);
  return spellOut(limit ? `${action}: ${limit}` : action);
}

/** A hook such as `PreToolUse (Edit|Write)`, with its tools in words. Any other pattern stays as it is written. */
export function hookText(hook: string): string {
  const [, event, matcher = ''] = /^((?:\w+ToolUse|Permission)\w*) \((.+)\)$/.exec(hook) ?? [];
  const names = matcher.split('|').map((name) => name.replace(/__\.\*$/, ''));
  if (!names.every((name) => /^[\w-]+$/.test(name))) return hook;
  const actions = new Set(names.map((name) => callWords({ name }).action));
  return `${event} (${[...actions].join(' / ')})`;
}

/** The rule's limit is shown exactly as it is stored. The tooltip has the whole rule. */
export function ruleWords(rule: string) {
  const { action, limit } = partsOf(rule);
  // prettier-ignore
  return html`<span class="rule" title=${spellOut(rule)}>${reveal(action)}${limit ? html`: <code class="verbatim">${reveal(limit)}</code>` : nothing}</span>`;
}
