import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CommitCaveat, CommitFile } from '../../bridge/cards.ts';
import type { PlaytestCard } from '../../bridge/proof.ts';
import type { Answer } from '../../bridge/worker-api.ts';
import { changeHeading, withoutDiff } from '../scripts/script-words.ts';
import '../scripts/new-script-diff.ts';
import { asQuestion } from '../calls/call-words.ts';
import { applyScriptsWords } from '../calls/unity-words.ts';
import { reveal } from '../shared/reveal.ts';
import { diffCounts, diffHunks, lineCounts, toolInputStyles } from '../shared/tool-input.ts';
import '../values/lost-values.ts';
import {
  playtestStepStyles,
  playtestSteps,
  playtestTitle,
  savedAsWords,
} from './playtest-steps.ts';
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
    playtestStepStyles,
    css`
      .file + .file {
        border-top: 1px solid var(--scrollbar);
      }

      .diff-head {
        background: var(--raised);
      }

      .diff-head input,
      .option input {
        flex: none;
        align-self: center;
        margin: 0;
        accent-color: var(--accent);
      }

      .option {
        display: flex;
        gap: 6px;
        padding-top: 4px;
      }

      .option input {
        align-self: start;
        margin-top: 2px;
      }

      /* The whole label stands above the steps. */
      .then {
        display: -webkit-box;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 3;
        overflow: hidden;
      }

      ap-new-script-diff {
        display: block;
        content-visibility: auto;
        contain-intrinsic-block-size: auto none;
      }

      .diff-head b {
        flex: none;
      }
    `,
  ];

  @state() private leftOut: string[] = [];
  @state() private plays = true;
  @state() private playsInChat = false;

  protected content(): CardContent {
    const { id: permission, files, caveats, otherErrors, values, next } = this.request;
    const { leftOut, plays, playsInChat } = this;
    const count = files.length - leftOut.length;
    const remaining = msg(
      str`Compile errors that would remain, not caused by these changes: ${otherErrors}`,
    );
    const allow = (): Answer => ({
      type: 'allow',
      permission,
      ...(leftOut.length > 0 && { without: leftOut }),
      ...(next && { next: plays, forChat: plays && playsInChat }),
    });
    const approval = {
      ...this.approval(),
      answer: leftOut.length > 0 && count === 0 ? null : allow,
    };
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
        next ? this.playtest(next) : nothing,
      ],
      terms: html`<p>
          ${msg('Allowing this lets Unity compile and run this code.')}
          ${leftOut.length > 0 && count > 0 ? msg('It is first checked again, without what you left out.') : nothing}
        </p>
        ${next ? this.playOptions(next) : nothing}`,
      reasonLabel: msg('Reason for refusing (optional)'),
      choices: [this.denial(msg('Deny')), approval],
    };
  }

  private playtest(next: PlaytestCard) {
    return html`<div class="file">
      <div class="diff-head">
        <span>${reveal(playtestTitle(next))}</span>
        ${this.plays ? nothing : html`<span class="muted">${msg('Left out')}</span>`}
      </div>
      ${playtestSteps(next)}
    </div>`;
  }

  private playOptions(next: PlaytestCard) {
    const { plays, playsInChat } = this;
    const { label } = next.test;
    const words = next.profiles
      ? msg(str`Then Claude plays the game to profile it: ${label}`)
      : msg(str`Then Claude plays the game to test it: ${label}`);
    return html`<label class="option">
        <input type="checkbox" .checked=${plays} @change=${() => (this.plays = !plays)} />
        <span><span class="then">${reveal(words)}</span>${savedAsWords(next)}</span>
      </label>
      <label class="option ${plays ? '' : 'muted'}">
        <input
          type="checkbox"
          .checked=${plays && playsInChat}
          ?disabled=${!plays}
          @change=${() => (this.playsInChat = !playsInChat)}
        />
        <span>${msg('Allow playing for the rest of this chat')}</span>
      </label>`;
  }

  private fileChange(file: CommitFile, place: number) {
    const { files, merged = [] } = this.request;
    const { path, diff, unsentLines } = file;
    const counts = unsentLines ? lineCounts(unsentLines, 0) : diff && diffCounts(diff);
    const isIn = !this.leftOut.includes(path);
    const tick = () =>
      (this.leftOut = isIn ? [...this.leftOut, path] : this.leftOut.filter((one) => one !== path));
    const box = html`<input type="checkbox" aria-label=${path} .checked=${isIn} @change=${tick} />`;
    const joined = msg('You changed this file too. Your edit is kept, and this goes on top of it.');
    return html`<div class="file">
      <label class="diff-head">
        ${files.length > 1 ? box : nothing} ${changeHeading(file)}
        ${isIn ? counts : html`<span class="muted">${msg('Left out')}</span>`}
      </label>
      <div ?hidden=${!isIn}>
        ${merged.includes(path) ? html`<p class="diff-note">${joined}</p>` : nothing}
        ${this.linesOf(file, place)}
      </div>
    </div>`;
  }

  private linesOf({ change, path, diff, unsentLines }: CommitFile, place: number) {
    if (!unsentLines) return diff ? diffHunks(diff, place) : withoutDiff(change);
    return html`<ap-new-script-diff
      .panel=${this.panel}
      .card=${this.request.id}
      .path=${path}
      .lines=${unsentLines}
    ></ap-new-script-diff>`;
  }
}
