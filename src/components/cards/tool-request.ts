import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { AskReason, Grant, ToolCard } from '../../bridge/cards.ts';
import { asQuestion, callWords } from '../calls/call-words.ts';
import { ruleWords } from '../calls/rule-words.ts';
import { modeName, SCOPES } from '../shared/permission-words.ts';
import { reveal } from '../shared/reveal.ts';
import { toolInput, toolInputStyles } from '../shared/tool-input.ts';
import { argumentList } from './argument-list.ts';
import { warningLine } from './warning-line.ts';
import { RequestCard, type CardContent, type Choice } from './request-card.ts';

const CAUSES: Record<AskReason['cause'], () => string> = {
  getsCodeIntoUnity: () =>
    msg('This can bring code into Unity, which would run it without the script check.'),
  claudeSettings: () =>
    msg('This touches Claude Code’s own settings, which decide what it may do without asking.'),
  networkPath: () =>
    msg('This names another computer or a device. Windows would connect to it with your sign-in.'),
  cannotJudge: () => msg('The panel cannot tell which files this would touch.'),
};

const GRANT_KINDS: Record<Grant['kind'], () => string> = {
  rule: () => msg('“Always allow” adds the rule'),
  mode: () => msg('“Always allow” switches to the mode'),
  directory: () => msg('“Always allow” gives access to the folder'),
};

@customElement('ap-tool-request')
export class ToolRequest extends RequestCard<'tool'> {
  static override styles = [
    RequestCard.styles,
    toolInputStyles,
    css`
      .subject {
        padding: 4px 8px;
      }

      .grant,
      .grant code {
        font-size: var(--size-small);
      }

      .rule {
        color: var(--text-strong);
        font-weight: 600;
      }

      .grant + .grant {
        margin-top: 3px;
      }

      .grant code {
        padding: 0 3px;
        border-radius: var(--radius);
        background: var(--code);
        color: var(--text-strong);
      }
    `,
  ];

  protected content(): CardContent {
    const { request } = this;
    const { id, tool, subject, fields, diff, why, always, askedAgain } = request;
    const allowAlways: Choice = {
      label: msg('Always allow'),
      key: 'A',
      answer: () => ({ type: 'allowAlways', permission: id }),
    };
    return {
      icon: 'shield',
      title: asQuestion(callWords({ name: tool, subject, fields, diff, status: 'waiting' }).action),
      body: [
        askedAgain
          ? warningLine(
              msg(
                'The file changed while this waited, so nothing was done. This is what would change now.',
              ),
            )
          : nothing,
        why ? warningLine(explanation(why)) : nothing,
        details(request),
      ],
      terms: always.length > 0 && always.map(grant),
      reasonLabel: msg('Reason for refusing (optional)'),
      choices: [this.denial(msg('Deny')), ...(always.length ? [allowAlways] : []), this.approval()],
    };
  }
}

const explanation = ({ cause, path }: AskReason) => CAUSES[cause]() + (path ? ` (${path})` : '');

function details(request: ToolCard) {
  const list = argumentList(request);
  if (request.diff || list) return [toolInput([], request.diff), list];
  return html`<p class="subject muted">${msg('Claude waits for your answer.')}</p>`;
}

function grant({ kind, value, scope, file }: Grant) {
  const reach =
    kind === 'mode' && scope === 'session' ? msg('For this conversation') : SCOPES[scope]();
  const store = file === null ? msg('Not saved to a file') : msg(str`Saved in ${file}`);
  const what =
    kind === 'rule'
      ? ruleWords(value)
      : html`<code class="verbatim">${reveal(kind === 'mode' ? modeName(value) : value)}</code>`;
  return html`<div class="grant">
    <p>${GRANT_KINDS[kind]()} ${what}</p>
    <p class="muted">${reach} · ${reveal(store)}</p>
  </div>`;
}
