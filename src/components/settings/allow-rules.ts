import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { AllowRule } from '../../bridge/cards.ts';
import type { Summary } from '../../bridge/view.ts';
import { ruleText, ruleWords } from '../calls/rule-words.ts';
import { isRepeatClick } from '../shared/input-guards.ts';
import { SCOPES } from '../shared/permission-words.ts';
import { reveal } from '../shared/reveal.ts';
import { problem, section } from './fields.ts';

type Remove = (rule: AllowRule) => void;

export function allowRules({ allowRules: rules, rulesError }: Summary, remove: Remove) {
  const sessionNote = html`<p class="hint">
    ${msg('Removing a rule that lasts until Claude Code restarts ends all such rules, once no turn is running.')}
  </p>`;
  const none = rules ? msg('None. “Always allow” on a card adds one.') : msg('Loading…');
  const empty = rulesError === null ? html`<p class="value">${none}</p>` : nothing;
  return section(
    msg('Always-allow rules'),
    html`<div role="alert">
        ${problem(msg('The rules could not be read or changed.'), rulesError)}
      </div>
      ${rules?.length ? ruleList(rules, remove) : empty}
      ${rules?.some(({ scope }) => scope === 'session') ? sessionNote : nothing}`,
  );
}

function ruleList(rules: AllowRule[], remove: Remove) {
  return html`<ul class="rules">
    ${repeat(
      rules,
      ({ rule, scope, file }) => JSON.stringify([rule, scope, file]),
      (rule, index) => ruleItem(rule, `rule-source-${index}`, remove),
    )}
  </ul>`;
}

function ruleItem(entry: AllowRule, sourceId: string, remove: Remove) {
  const { rule, scope, file, removable } = entry;
  const button = html`<button
    aria-label=${msg(str`Remove ${ruleText(rule)}`)}
    aria-describedby=${sourceId}
    @click=${(event: MouseEvent) => isRepeatClick(event) || remove(entry)}
  >
    ${msg('Remove')}
  </button>`;
  return html`<li class="inset">
    <div>
      <p>${ruleWords(rule)}</p>
      <p id=${sourceId} class="hint">
        ${SCOPES[scope]()}${file === null ? nothing : html` · ${reveal(file)}`}
      </p>
      ${removable ? nothing : html`<p class="hint">${msg('It cannot be removed here.')}</p>`}
    </div>
    ${removable ? button : nothing}
  </li>`;
}
