import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { SetupProblem } from '../../bridge/view.ts';
import { ClickGuard } from '../shared/click-guard.ts';
import { PanelView } from '../shared/elements.ts';
import { DoneEvent, OpenPageEvent } from '../shared/events.ts';
import { icon } from '../shared/icon.ts';
import { controlStyles } from '../styles/controls.ts';
import { cardStyles } from './card.styles.ts';
import { setupAdvice } from './setup-advice.ts';

/** What keeps the CLI from running, and what to do about it. */
@customElement('ap-setup-card')
export class SetupCard extends PanelView {
  static override styles = [
    controlStyles,
    cardStyles,
    css`
      .card-body {
        display: grid;
        gap: 6px;
        padding: 0 8px 2px;
      }

      .command {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        padding: 2px 2px 2px 7px;
      }

      ap-copy-button {
        margin-left: auto;
      }

      [role='status'] {
        flex: 1;
        font-size: var(--size-small);
      }

      summary {
        color: var(--text-muted);
        cursor: pointer;
      }
    `,
  ];

  /** The latest retry, shown because a failed one changes nothing else. `at` is null until it has begun. */
  @state() private attempt: { at: Date | null } | null = null;
  private readonly clicks = new ClickGuard(this);

  protected override willUpdate() {
    const { summary, active } = this.panel.view;
    const setup = summary.get()?.setup;
    if (!setup) this.attempt = null;
    this.clicks.showing(setup?.kind === 'trust' && setup.fingerprint, active.get());
  }

  override render() {
    const summary = this.panel.view.summary.get();
    if (!summary?.setup) return nothing;
    const { setup, host } = summary;
    const { title, body } = setupAdvice(setup, host.platform);
    return html`<section class="card" aria-labelledby="title">
      <div class="card-head">
        ${icon(setup.kind === 'trust' ? 'shield' : 'warning')}
        <h2 id="title" aria-live="polite">${title}</h2>
      </div>
      <div class="card-body" tabindex="0">${body}</div>
      ${this.clicks.notice()}
      <div class="actions">${this.actions(setup)}</div>
    </section>`;
  }

  private async tryAgain() {
    const attempt = (this.attempt = { at: null });
    const takenUp = await this.panel.act({ type: 'checkAgain' });
    if (this.attempt === attempt) this.attempt = takenUp ? { at: new Date() } : null;
  }

  private attemptState() {
    if (!this.attempt) return nothing;
    if (!this.attempt.at) return msg('Trying…');
    const time = this.attempt.at.toLocaleTimeString(this.panel.appearance.get().language);
    return msg(str`Last tried at ${time}`);
  }

  private actions(problem: SetupProblem) {
    const disabled = !this.panel.view.active.get();
    if (problem.kind !== 'trust') {
      const isRetry = problem.kind === 'suspended' || problem.kind === 'resumeFailed';
      const setPath = () =>
        this.dispatchEvent(new OpenPageEvent({ name: 'settings', field: 'cliPath' }));
      return html`<span class="muted" role="status">${this.attemptState()}</span>
        ${isRetry ? nothing : html`<button @click=${setPath}>${msg('Set its path')}</button>`}
        <button class="primary" ?disabled=${disabled} @click=${this.tryAgain}>
          ${isRetry ? msg('Retry') : msg('Check again')}
        </button>`;
    }
    const { fingerprint } = problem;
    const answer = (load: boolean) =>
      this.clicks.listener(() => {
        void this.panel.act({ type: 'answerTrust', fingerprint, load });
        this.dispatchEvent(new DoneEvent());
      });
    return keyed(
      fingerprint,
      html`<button ?disabled=${disabled} @click=${answer(false)}>${msg('Skip them')}</button>
        <button ?disabled=${disabled} @click=${answer(true)}>${msg('Load them')}</button>`,
    );
  }
}
