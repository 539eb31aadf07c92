import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { sceneChanges, sceneChangeStyles } from '../shared/scene-change.ts';
import { warningLine } from './warning-line.ts';
import { RequestCard, type CardContent } from './request-card.ts';

@customElement('ap-edit-request')
export class EditRequest extends RequestCard<'edit'> {
  static override styles = [
    RequestCard.styles,
    sceneChangeStyles,
    css`
      .changes {
        padding: 0 8px 4px;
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
        count === 1
          ? msg('Claude wants to make 1 change in Unity')
          : msg(str`Claude wants to make ${count} changes in Unity`),
      body: [
        askedAgain
          ? warningLine(
              msg(
                'A value changed after you allowed this, so nothing was done. These are the present values.',
              ),
            )
          : nothing,
        playing
          ? warningLine(msg('Unity is in Play mode. Changes to the scene are lost when it ends.'))
          : nothing,
        sceneChanges(changes),
      ],
      terms: html`<p>${undo}</p>`,
      reasonLabel: msg('Reason for refusing (optional)'),
      choices: [this.denial(msg('Deny')), this.approval()],
    };
  }
}
