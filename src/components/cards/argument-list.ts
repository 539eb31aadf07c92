// A call's arguments on its card: all of them, under plain labels, and none as JSON.
import { msg } from '@lit/localize';
import { html } from 'lit';
import type { ToolCard } from '../../bridge/cards.ts';
import { reveal } from '../shared/reveal.ts';
import { spaced } from '../shared/spaced.ts';

/** Their `action` is the card's title. */
const TITLED_BY_ACTION = ['uap_play_mode', 'uap_asset'];

const LABELS = new Map([
  ['command', () => msg('Command')],
  ['description', () => msg('What Claude says it does')],
  ['file_path', () => msg('File')],
  ['path', () => msg('Path')],
  ['to', () => msg('To')],
  ['object', () => msg('Object')],
  ['item', () => msg('Menu item')],
  ['select', () => msg('Objects to select')],
  ['url', () => 'URL'],
]);

function outline(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null) return String(value);
  const lines = Object.entries(value).map(([key, item]: [string, unknown]) => {
    const head = Array.isArray(value) ? '•' : `${key}:`;
    const gap = typeof item === 'object' && item !== null ? '\n' : ' ';
    return indent + head + gap + outline(item, `${indent}  `);
  });
  return lines.join('\n') || indent + msg('empty');
}

/** The Worker sends arrays and objects as indented JSON, which tells them from text that happens to be JSON. */
function plain(value: string): string {
  try {
    const parsed: unknown = JSON.parse(value);
    const isStructure = /^[[{]/.test(value) && JSON.stringify(parsed, null, 2) === value;
    return isStructure ? outline(parsed) : value;
  } catch {
    return value;
  }
}

export function argumentList({ tool, fields }: ToolCard) {
  const shown = fields.filter(({ name }) => name !== 'action' || !TITLED_BY_ACTION.includes(tool));
  if (shown.length === 0) return null;
  // The same name may mean anything to another server's tool.
  const label = (name: string) =>
    (!/^(mcp|project)_/.test(tool) && LABELS.get(name)?.()) || spaced(name);
  return html`<dl class="fields">
    ${shown.map(
      ({ name, value }) =>
        html`<dt>${reveal(label(name))}</dt>
          <dd>
            <pre class="verbatim">${reveal(name === 'command' ? value : plain(value))}</pre>
          </dd>`,
    )}
  </dl>`;
}
