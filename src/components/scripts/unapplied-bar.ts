import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Unapplied, UnappliedFile } from '../../bridge/unapplied.ts';
import { ClickGuard } from '../shared/click-guard.ts';
import { PanelView } from '../shared/elements.ts';
import { icon } from '../shared/icon.ts';
import { toolInputStyles } from '../shared/tool-input.ts';
import { controlStyles } from '../styles/controls.ts';
import { disclosureStyles } from '../styles/disclosure.ts';
import { unappliedStyles } from './unapplied-bar.styles.ts';
import './unapplied-file.ts';

/** A tick belongs to the change that the user looked at, and not to a later one of the same file. */
const keyOf = ({ path, sha256, state }: UnappliedFile): string => `${state} ${sha256} ${path}`;
const isSetAside = ({ state }: UnappliedFile): boolean => ['refused', 'stopped'].includes(state);

/** The chat's script changes that have not reached the project. */
@customElement('ap-unapplied-bar')
export class UnappliedBar extends PanelView {
  static override styles = [controlStyles, disclosureStyles, toolInputStyles, unappliedStyles];

  @state() private open = false;
  @state() private ticks: Record<string, boolean> = {};
  /** The changes that Discard was pressed for. They cannot be brought back, so the user must confirm. */
  @state() private discarding: string | null = null;
  private readonly clicks = new ClickGuard(this);

  private get unapplied(): Unapplied | null {
    return this.panel.view.summary.get()?.unapplied ?? null;
  }

  /** A change that was set aside does not go in with newer ones unless the user ticks it. */
  private get chosen(): UnappliedFile[] {
    const files = this.unapplied?.files ?? [];
    const allAside = files.every(isSetAside);
    return files.filter((file) => this.ticks[keyOf(file)] ?? (allAside || !isSetAside(file)));
  }

  private get choice(): string {
    return this.chosen.map(keyOf).join('\n');
  }

  protected override willUpdate() {
    const { choice } = this;
    if (this.discarding !== choice) this.discarding = null;
    this.clicks.showing(choice, this.unapplied?.busy ?? null, this.open, this.discarding);
  }

  override render() {
    const { unapplied, chosen } = this;
    if (!unapplied) return nothing;
    const { files, busy } = unapplied;
    const count = files.length;
    return html`<section aria-labelledby="title">
      <div class="head actions">
        <button
          class="flat toggle"
          aria-expanded=${this.open}
          @click=${() => (this.open = !this.open)}
        >
          ${icon('chevron')}${icon('script')}
          <b id="title">
            ${count === 1 ? msg('1 script change not applied') : msg(str`${count} script changes not applied`)}
          </b>
        </button>
        ${busy ? nothing : this.buttons(chosen, count)}
      </div>
      ${this.clicks.notice()} ${this.hint(unapplied)}
      ${
        this.open
          ? html`<ul class="plain-list">
              ${repeat(
                files,
                ({ path }) => path,
                (file) => this.line(file, chosen.includes(file), busy !== null),
              )}
            </ul>`
          : nothing
      }
    </section>`;
  }

  private hint({ files, busy }: Unapplied) {
    const hint = (words: string) => html`<p class="hint muted" role="status">${words}</p>`;
    if (busy === 'checking') return hint(msg('Checking that they compile…'));
    if (this.discarding !== null) return hint(msg('Discarded changes cannot be brought back.'));
    if (this.open || busy) return nothing;
    if (files.every(({ state }) => state === 'waitsForPlay'))
      return hint(msg('They are applied when Play mode ends.'));
    const aside = files.filter(isSetAside).length;
    return aside > 0 ? hint(msg(str`Refused or stopped by you: ${aside}`)) : nothing;
  }

  private buttons(chosen: UnappliedFile[], listed: number) {
    const count = chosen.length;
    const disabled = count === 0 || !this.panel.view.active.get();
    const button = (label: string, press: () => void, primary = false, off = disabled) =>
      html`<button
        class="small ${primary ? 'primary' : ''}"
        ?disabled=${off}
        @click=${this.clicks.listener(press)}
      >
        ${label}
      </button>`;
    const act = (type: 'applyScripts' | 'discardScripts') => () => {
      this.discarding = null;
      void this.panel.act({ type, files: chosen.map(({ path, sha256 }) => ({ path, sha256 })) });
    };
    const all = count === listed;
    const waits = chosen.every(({ state }) => state === 'waitsForPlay');
    const askToDiscard = () => void Object.assign(this, { discarding: this.choice, open: true });
    return html`<div class="actions">
      ${
        this.discarding === null
          ? [
              button(all ? msg('Discard') : msg(str`Discard ${count}`), askToDiscard),
              button(
                all ? msg('Apply') : msg(str`Apply ${count}`),
                act('applyScripts'),
                true,
                disabled || waits,
              ),
            ]
          : [
              button(msg('Keep them'), () => (this.discarding = null)),
              button(msg('Discard for good'), act('discardScripts')),
            ]
      }
    </div>`;
  }

  private line(file: UnappliedFile, ticked: boolean, disabled: boolean) {
    const tick = () => (this.ticks = { ...this.ticks, [keyOf(file)]: !ticked });
    return html`<li>
      <label class="option">
        <input
          type="checkbox"
          aria-label=${file.path}
          .checked=${ticked}
          ?disabled=${disabled}
          @change=${tick}
        />
      </label>
      <ap-unapplied-file .panel=${this.panel} .file=${file}></ap-unapplied-file>
    </li>`;
  }
}
