import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CommitCaveat, CommitFile } from '../../bridge/cards.ts';
import { changeHeading, withoutDiff } from '../scripts/script-words.ts';
import { asQuestion } from '../calls/call-words.ts';
import { applyScriptsWords } from '../calls/unity-words.ts';
import { diffCounts, diffHunks, toolInputStyles } from '../shared/tool-input.ts';
import '../values/lost-values.ts';
import { warningLine } from './warning-line.ts';
import { RequestCard, type CardContent } from './request-card.ts';

const CAVEATS: Record<CommitCaveat['code'], (detail: string) => string> = {
  assemblyDefinition: (path) =>
    msg(
      str`The check could not judge these changes, because they change the assembly definition ${path}. Only syntax was checked.`,
    ),
  newAssembly: (path) =>
    msg(
      str`The check could not judge ${path}, the first script of its assembly. Only syntax was checked.`,
    ),
  notCompiled: (path) =>
    msg(str`The check could not judge ${path}, because Unity would not compile it.`),
  responseFile: (path) =>
    msg(
      str`The check could not judge ${path} and ran without it. Such a file changes the compiler’s options, and can make it run analysers.`,
    ),
  alreadyBroken: (assembly) =>
    msg(str`${assembly} already has errors, which may hide new ones from the check.`),
  checkFailed: (why) =>
    msg(
      str`The check could not judge these changes, because the compiler could not be run: ${why}`,
    ),
};

@customElement('ap-commit-request')
export class CommitRequest extends RequestCard<'commit'> {
  static override styles = [
    RequestCard.styles,
    toolInputStyles,
    css`
      .file + .file {
        border-top: 1px solid var(--scrollbar);
      }

      .diff-head {
        background: var(--raised);
      }

      .diff-head input {
        flex: none;
        align-self: center;
        margin: 0;
        accent-color: var(--accent);
      }

      .diff-head b {
        flex: none;
      }
    `,
  ];

  @state() private leftOut: string[] = [];

  protected content(): CardContent {
    const { id: permission, files, caveats, otherErrors, values } = this.request;
    const { leftOut } = this;
    const count = files.length - leftOut.length;
    const remaining = msg(
      str`Compile errors that would remain, not caused by these changes: ${otherErrors}`,
    );
    const allowRest = () => ({ type: 'allow', permission, without: leftOut }) as const;
    const approval = this.approval();
    if (leftOut.length > 0) approval.answer = count > 0 ? allowRest : null;
    return {
      icon: 'script',
      title: asQuestion(applyScriptsWords(count || files.length)),
      body: [
        values
          ? html`<ap-lost-values .panel=${this.panel} .report=${values}></ap-lost-values>`
          : nothing,
        caveats.map(({ code, detail }) => warningLine(CAVEATS[code](detail))),
        otherErrors > 0 ? warningLine(remaining) : nothing,
        files.map((file, place) => this.fileChange(file, place)),
      ],
      terms: html`<p>
        ${msg('Allowing this lets Unity compile and run this code.')}
        ${leftOut.length > 0 && count > 0 ? msg('It is first checked again, without what you left out.') : nothing}
      </p>`,
      reasonLabel: msg('Reason for refusing (optional)'),
      choices: [this.denial(msg('Deny')), approval],
    };
  }

  private fileChange(file: CommitFile, place: number) {
    const { files, merged = [] } = this.request;
    const { change, path, diff } = file;
    const isIn = !this.leftOut.includes(path);
    const tick = () =>
      (this.leftOut = isIn ? [...this.leftOut, path] : this.leftOut.filter((one) => one !== path));
    const box = html`<input type="checkbox" aria-label=${path} .checked=${isIn} @change=${tick} />`;
    const joined = msg('You changed this file too. Your edit is kept, and this goes on top of it.');
    return html`<div class="file">
      <label class="diff-head">
        ${files.length > 1 ? box : nothing} ${changeHeading(file)}
        ${isIn ? diff && diffCounts(diff) : html`<span class="muted">${msg('Left out')}</span>`}
      </label>
      <div ?hidden=${!isIn}>
        ${merged.includes(path) ? html`<p class="diff-note">${joined}</p>` : nothing}
        ${diff ? diffHunks(diff, place) : withoutDiff(change)}
      </div>
    </div>`;
  }
}
