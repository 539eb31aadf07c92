import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { asQuestion } from '../calls/call-words.ts';
import '../markdown/code-block.ts';
import { markdownStyles } from '../markdown/markdown.styles.ts';
import { spellOut } from '../shared/reveal.ts';
import { RequestCard, type CardContent } from './request-card.ts';
import { warningLine } from './warning-line.ts';

@customElement('ap-snippet-request')
export class SnippetRequest extends RequestCard<'snippet'> {
  static override styles = [
    RequestCard.styles,
    markdownStyles,
    css`
      .code ap-code-block {
        border: 0;
        border-radius: 0;

        /* No part of what is approved may hide beyond the edge. */
        code {
          width: auto;
          white-space: pre-wrap;
          overflow-wrap: anywhere;
        }
      }
    `,
  ];

  protected content(): CardContent {
    const { code, seconds, playing, askedAgain } = this.request;
    const shown = spellOut(code.replaceAll('\r\n', '\n'));
    const switched = playing
      ? msg('Play mode started while this waited, so nothing was done.')
      : msg(
          'Play mode ended while this waited, so nothing was done. These changes would now last.',
        );
    return {
      icon: 'script',
      title: playing ? msg('Run C# in the playing game?') : asQuestion(msg('Run C# in Unity')),
      body: html`${askedAgain ? warningLine(switched) : nothing}
        <div class="code"><ap-code-block .code=${shown} .language=${'C#'}></ap-code-block></div>`,
      terms: html`<p>
        ${msg('It can do all that a script can. Undo takes back only what it records, and Rewind nothing.')}
        ${msg(str`Its own loops are stopped after ${seconds} s, but a call that hangs freezes Unity.`)}
        ${playing ? nothing : msg('Unsaved scenes are copied first.')}
      </p>`,
      reasonLabel: msg('Reason for refusing (optional)'),
      choices: [this.denial(msg('Deny')), this.approval()],
    };
  }
}
