import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { EditCard } from '../../bridge/cards.ts';
import { groupChanges, type ChangeGroup } from '../../bridge/change-groups.ts';
import { icon } from '../shared/icon.ts';
import { description, sceneChanges } from '../shared/scene-change.ts';
import { sceneChangeStyles } from '../shared/scene-change.styles.ts';
import { warningLine } from './warning-line.ts';
import { RequestCard, type CardContent } from './request-card.ts';

const WHY_AGAIN: Record<NonNullable<EditCard['askedAgain']>, () => string> = {
  value: () =>
    msg(
      'A value changed after you allowed this, so nothing was done. These are the present values.',
    ),
  playStarted: () => msg('Play mode started while this waited, so nothing was done.'),
  playEnded: () =>
    msg('Play mode ended while this waited, so nothing was done. These changes would now last.'),
  unseen: () =>
    msg('An object was reloaded, or changed in a way that is not shown here, so nothing was done.'),
};

function group({ changes, objects, lines }: ChangeGroup) {
  const line = (one: ChangeGroup['lines'][number]) =>
    html`<div class="change">
      <div class="change-words">
        ${description(one)}${one.count === objects ? nothing : html`<span>×${one.count}</span>`}
      </div>
    </div>`;
  return html`<div class="changes">
    <p class="change-object">${icon('object')}${msg(str`${objects} objects`)}</p>
    ${lines.map(line)}
    <details>
      <summary>${msg('Show each')}</summary>
      ${sceneChanges(changes)}
    </details>
  </div>`;
}

@customElement('ap-edit-request')
export class EditRequest extends RequestCard<'edit'> {
  static override styles = [
    RequestCard.styles,
    sceneChangeStyles,
    css`
      .changes {
        padding: 0 8px 4px;
      }

      details {
        padding-left: 19px;

        .changes {
          padding: 0;
        }
      }

      summary {
        color: var(--text-muted);
        cursor: pointer;
      }
    `,
  ];

  protected content(): CardContent {
    const { changes, playing, askedAgain } = this.request;
    const count = changes.length;
    const uncovered = changes.filter(({ undoable }) => !undoable).length;
    const undo = uncovered
      ? msg(str`Unity’s Undo does not cover ${uncovered} of these.`)
      : msg('One Undo in Unity takes all of this back.');
    return {
      icon: 'object',
      title:
        count === 1 ? msg('Make 1 change in Unity?') : msg(str`Make ${count} changes in Unity?`),
      body: [
        askedAgain ? warningLine(WHY_AGAIN[askedAgain]()) : nothing,
        playing
          ? warningLine(msg('Unity is in Play mode. Changes to the scene are lost when it ends.'))
          : nothing,
        groupChanges(changes).map((part) =>
          Array.isArray(part) ? sceneChanges(part) : group(part),
        ),
      ],
      terms: html`<p>${undo}</p>`,
      reasonLabel: msg('Reason for refusing (optional)'),
      choices: [this.denial(msg('Deny')), this.approval()],
    };
  }
}
