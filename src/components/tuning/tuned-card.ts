import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Tuned, TunedValue } from '../../bridge/tuning.ts';
import { unappliedStyles } from '../scripts/unapplied-bar.styles.ts';
import { ClickGuard } from '../shared/click-guard.ts';
import { PanelView } from '../shared/elements.ts';
import { icon } from '../shared/icon.ts';
import { sceneChanges } from '../shared/scene-change.ts';
import { sceneChangeStyles } from '../shared/scene-change.styles.ts';
import { controlStyles } from '../styles/controls.ts';
import { disclosureStyles } from '../styles/disclosure.ts';
import { inspectorName } from '../shared/inspector-name.ts';

const styles = css`
  ul.changes {
    max-height: 30vh;
    padding: 0 7px 4px;
    border-top: 1px solid var(--rule);
  }

  .changes li {
    display: block;
    padding: 0;
    border: 0;
  }

  .change {
    flex-wrap: wrap;
    gap: 0 4px;
    padding: 0;
  }

  .change .option {
    flex: none;
    order: -1;
  }

  .change-words {
    padding-top: 3px;
  }

  .change > .change-note {
    padding-left: 23px;
  }

  .hint:first-child {
    padding-top: 3px;
  }
`;

const keysOf = (values: TunedValue[]): string[] => values.map(({ key }) => key);

/** What was changed in Play mode, with the offer to keep it. */
@customElement('ap-tuned-card')
export class TunedCard extends PanelView {
  static override styles = [
    controlStyles,
    disclosureStyles,
    sceneChangeStyles,
    unappliedStyles,
    styles,
  ];

  @state() private open = true;
  @state() private ticks: Record<string, boolean> = {};
  private readonly clicks = new ClickGuard(this);

  private get tuned(): Tuned | null {
    return this.panel.view.summary.get()?.tuned ?? null;
  }

  /** What the user has edited since is not overwritten unless they tick it. */
  private get chosen(): TunedValue[] {
    return (this.tuned?.values ?? []).filter(
      ({ key, changedSince, closedScene }) =>
        closedScene === null && (this.ticks[key] ?? !changedSince),
    );
  }

  protected override willUpdate() {
    this.clicks.showing(keysOf(this.tuned?.values ?? []).join(), this.open);
  }

  override render() {
    const { tuned } = this;
    if (!tuned) return nothing;
    const count = tuned.values.length;
    return html`<section aria-label=${msg('Values from Play mode')}>
      ${
        count === 0
          ? nothing
          : html`<div class="head actions">
              <button
                class="flat toggle"
                aria-expanded=${this.open}
                @click=${() => (this.open = !this.open)}
              >
                ${icon('chevron')}
                <b>
                  ${count === 1 ? msg('1 value was changed in Play') : msg(str`${count} values were changed in Play`)}
                </b>
              </button>
              ${this.buttons(tuned)}
            </div>`
      }
      ${this.clicks.notice()} ${hints(tuned)} ${this.open && count > 0 ? this.list(tuned) : nothing}
    </section>`;
  }

  private buttons({ values, busy }: Tuned) {
    const { chosen } = this;
    const disabled = busy || !this.panel.view.active.get();
    const answer = (keep: TunedValue[], discard: TunedValue[]) =>
      this.clicks.listener(
        () =>
          void this.panel.act({
            type: 'answerTuned',
            keep: keysOf(keep),
            discard: keysOf(discard),
          }),
      );
    // A value in a closed scene could not be ticked, so it does not count as declined.
    const declined = values.filter((one) => one.closedScene === null && !chosen.includes(one));
    return html`<div class="actions">
      <button class="small" ?disabled=${disabled} @click=${answer([], values)}>
        ${msg('Discard')}
      </button>
      <button
        class="small primary"
        ?disabled=${disabled || chosen.length === 0}
        @click=${answer(chosen, declined)}
      >
        ${chosen.length === values.length ? msg('Keep') : msg(str`Keep ${chosen.length}`)}
      </button>
    </div>`;
  }

  private list({ values, busy }: Tuned) {
    const ticked = new Set(keysOf(this.chosen));
    return sceneChanges(values, (value) => {
      const { key, object, property, closedScene } = value;
      return html`<label class="option">
          <input
            type="checkbox"
            aria-label="${object}: ${inspectorName(property)}"
            .checked=${live(ticked.has(key))}
            ?disabled=${busy || closedScene !== null}
            @change=${() => (this.ticks = { ...this.ticks, [key]: !ticked.has(key) })}
          />
        </label>
        ${caution(value)}`;
    });
  }
}

function caution({ closedScene, changedSince }: TunedValue) {
  const note = (words: string) => html`<span class="change-note">${words}</span>`;
  if (closedScene !== null) return note(msg(str`Open the scene ${closedScene} to keep this.`));
  return changedSince ? note(msg('This has been edited since Play ended.')) : nothing;
}

function outcomeWords(outcome: NonNullable<Tuned['outcome']>): string {
  if ('error' in outcome) return msg(str`Unity could not keep them. ${outcome.error}`);
  if ('stale' in outcome) return msg('Nothing was changed, since the list was out of date.');
  return outcome.kept === 1
    ? msg('The scene now has 1 value from Play. Undo takes it back.')
    : msg(str`The scene now has ${outcome.kept} values from Play. One Undo takes them back.`);
}

const hints = ({ outcome, overflowed }: Tuned) =>
  [
    outcome && outcomeWords(outcome),
    overflowed && msg('More values were changed than can be listed. The rest are not kept.'),
  ].map((words) => (words ? html`<p class="hint muted" role="status">${words}</p>` : nothing));
