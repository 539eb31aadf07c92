import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { CommitCaveat, CommitFile } from '../../bridge/cards.ts';
import { whenLoaded } from '../lazy-parts.ts';
import { reveal } from '../shared/reveal.ts';
import { diffCounts, diffHunks, toolInputStyles } from '../shared/tool-input.ts';
import { warningLine } from './warning-line.ts';
import { RequestCard, type CardContent } from './request-card.ts';

const CHANGES: Record<CommitFile['change'], () => string> = {
  added: () => msg('Added'),
  edited: () => msg('Edited'),
  deleted: () => msg('Deleted'),
  moved: () => msg('Moved'),
};

const CAVEATS: Record<CommitCaveat['code'], (detail: string) => string> = {
  assemblyDefinition: (path) =>
    msg(
      str`The check could not judge this commit, because it changes the assembly definition ${path}. Only syntax was checked.`,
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
    msg(str`The check could not judge this commit, because the compiler could not be run: ${why}`),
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

      .diff-head b {
        flex: none;
      }
    `,
  ];

  protected content(): CardContent {
    const { files, caveats, otherErrors, values } = this.request;
    const count = files.length;
    const remaining = msg(
      str`Compile errors that would remain, not caused by this commit: ${otherErrors}`,
    );
    return {
      icon: 'script',
      title:
        count === 1
          ? msg('Claude wants to commit 1 file')
          : msg(str`Claude wants to commit ${count} files`),
      body: [
        values
          ? whenLoaded(
              html`<ap-lost-values .panel=${this.panel} .report=${values}></ap-lost-values>`,
            )
          : nothing,
        caveats.map(({ code, detail }) => warningLine(CAVEATS[code](detail))),
        otherErrors > 0 ? warningLine(remaining) : nothing,
        files.map(fileChange),
      ],
      terms: html`<p>${msg('Allowing this lets Unity compile and run this code.')}</p>`,
      reasonLabel: msg('Reason for refusing (optional)'),
      choices: [this.denial(msg('Deny')), this.approval()],
    };
  }
}

function fileChange({ change, path, from, diff }: CommitFile) {
  const place = from === null ? path : `${from} → ${path}`;
  const withoutDiff =
    change === 'moved'
      ? msg('Its text is unchanged.')
      : msg('It is not UTF-8, so it is not shown.');
  return html`<div class="file">
    <div class="diff-head">
      <b>${CHANGES[change]()}</b>
      <code class="verbatim">${reveal(place)}</code>
      ${diff ? diffCounts(diff) : nothing}
    </div>
    ${diff ? diffHunks(diff) : html`<p class="diff-aside">${withoutDiff}</p>`}
  </div>`;
}
