import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { BrowserProblem } from '../bridge/shell.ts';
import type { StallCause } from '../bridge/view.ts';
import { PanelView } from './shared/elements.ts';
import { detailText, helpBox, type Severity } from './shared/help-box.ts';
import { controlStyles } from './styles/controls.ts';

const BROWSER_ADVICE: Record<BrowserProblem['code'], () => string> = {
  notFound: () =>
    msg('No Edge, Chrome or Chromium was found. Install one, or enter its path in Settings.'),
  badSetting: () => msg('The browser path in Settings leads to no browser. Correct or clear it.'),
  blocked: () =>
    msg(
      'The browser refused to be controlled, often because of a company policy. Enter another browser’s path in Settings, or keep using this tab.',
    ),
  crashed: () =>
    msg('The browser keeps quitting. Try again, or enter another browser’s path in Settings.'),
};

const STALL_ADVICE: Record<StallCause, () => string> = {
  throttled: () =>
    msg(
      'It is in Play mode in the background, and Run In Background is off. Click the Unity window, or turn on Run In Background in Project Settings > Player.',
    ),
  unfocused: () =>
    msg('It is in the background, where it may go to sleep. Click the Unity window to wake it.'),
  blocked: () =>
    msg(
      'Most likely a dialog is open, or a long task is running. Close the dialog in Unity, or wait for the task.',
    ),
};

/** Trouble with the panel itself, for as long as it lasts. */
@customElement('ap-banners')
export class Banners extends PanelView {
  static override styles = [
    controlStyles,
    css`
      .help-box {
        margin: 6px var(--column-padding);
      }
    `,
  ];

  /** The settings page reports a mistake in the settings file itself, so no banner is needed there. */
  @property({ attribute: false }) inSettings = false;
  @state() private dismissed = '';

  override render() {
    const { browser, journalError } = this.panel.view.health.get();
    return html`<div role="alert">
      ${this.saveProblem()} ${this.panel.newerData.get() ? newerData() : nothing}
      ${this.connectionProblem()} ${journalError === null ? nothing : journalProblem(journalError)}
      ${browser ? this.browserProblem(browser) : nothing} ${this.editorStall()}
      ${this.linkProblem()} ${this.settingsProblem()}
    </div>`;
  }

  private connectionProblem() {
    const failure = this.panel.workerFailure.get();
    if (failure !== null) {
      return banner(
        'error',
        msg('The panel could not start'),
        msg('Its background script did not load. Your draft is kept.'),
        detailText(failure),
        action(msg('Reload'), () => location.reload()),
      );
    }
    if (this.panel.view.connection.get().state === 'lost') {
      return banner(
        'warning',
        msg('The connection to Unity is lost'),
        msg('The panel reconnects by itself once the project is open. Your draft is kept.'),
      );
    }
    if (!this.panel.actionFailed.get()) return nothing;
    return banner(
      'warning',
      msg('Your last action may not have gone through'),
      msg('If nothing has changed, try it again.'),
      action(msg('Dismiss'), () => this.panel.actionFailed.set(false)),
    );
  }

  private saveProblem() {
    const { saveError } = this.panel;
    const cause = saveError.get();
    if (cause === null) return nothing;
    return banner(
      'error',
      msg('The setting could not be saved'),
      cause,
      action(msg('Dismiss'), () => saveError.set(null)),
    );
  }

  private settingsProblem() {
    const error = this.panel.view.summary.get()?.settingsError;
    if (!error || this.inSettings || error === this.dismissed || this.panel.newerData.get())
      return nothing;
    return banner(
      'warning',
      msg('Not all of your settings are in use'),
      msg('The panel’s settings file has a mistake. Settings says where the file is.'),
      detailText(error),
      action(msg('Dismiss'), () => (this.dismissed = error)),
    );
  }

  private editorStall() {
    const { active, summary } = this.panel.view;
    const cause = active.get() && summary.get()?.editor.stall;
    return cause
      ? banner('warning', msg('Unity is not answering'), STALL_ADVICE[cause]())
      : nothing;
  }

  private linkProblem() {
    const { failure } = this.panel.links;
    const cause = failure.get();
    if (cause === null) return nothing;
    return banner(
      'warning',
      msg('It could not be shown in Unity'),
      cause,
      action(msg('Dismiss'), () => failure.set(null)),
    );
  }

  private browserProblem({ code, detail }: BrowserProblem) {
    return banner(
      'warning',
      msg('The Unity window cannot show the panel'),
      BROWSER_ADVICE[code](),
      detailText(detail),
      action(msg('Try again'), () => this.panel.worker.ask('restartBrowser')),
    );
  }
}

const newerData = () =>
  banner(
    'warning',
    msg('Some data was saved by a newer Agent Panel'),
    msg(
      'Update the package in the Package Manager to open it. Until then it is left as it is, and what you change here may not be saved.',
    ),
  );

const journalProblem = (detail: string) =>
  banner(
    'error',
    msg('The conversation cannot be saved'),
    msg(
      'The panel cannot write its journal, the file that holds this chat. What is already in it is kept, and everything waits until it can be written. Free some disk space, or check the folder’s permissions.',
    ),
    detailText(detail),
  );

const banner = (severity: Severity, title: string, advice: string, ...more: unknown[]) =>
  helpBox(
    severity,
    html`<p><b>${title}</b><br />${advice}</p>
      ${more}`,
  );

const action = (label: string, run: () => void) =>
  html`<div class="actions"><button @click=${run}>${label}</button></div>`;
