import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Settings, Summary } from '../../bridge/view.ts';
import { errorText } from '../../state/error-text.ts';
import { ClickGuard } from '../shared/click-guard.ts';
import { PanelView } from '../shared/elements.ts';
import { DoneEvent } from '../shared/events.ts';
import { helpBox } from '../shared/help-box.ts';
import { icon } from '../shared/icon.ts';
import { controlStyles } from '../styles/controls.ts';
import { allowRules } from './allow-rules.ts';
import {
  approvalLevels,
  levelConfirmation,
  needsConfirmation,
  permissionMode,
  scriptGate,
  type Level,
} from './approval-settings.ts';
import { awaySettings } from './away-settings.ts';
import './diagnostics-report.ts';
import { problem, section, type Save } from './fields.ts';
import { generalSettings, instructions } from './general-settings.ts';
import { pathSettings } from './path-settings.ts';
import { playModeAdvice } from './play-mode-advice.ts';
import { reloadSettings } from './reload-settings.ts';
import { settingsStyles } from './settings-page.styles.ts';
import { tuningSettings } from './tuning-settings.ts';

@customElement('ap-settings-page')
export class SettingsPage extends PanelView {
  static override styles = [controlStyles, settingsStyles];

  /** A new object for each request to open the page. It may name a field to focus. */
  @property({ attribute: false }) opened: { field?: string } = {};
  /** Shown while it is being written, so that a control does not flick back meanwhile. */
  @state() private unsaved: Partial<Settings> = {};
  /** A level that was chosen, and is not in force until the user confirms it. */
  @state() private unconfirmed: Level | null = null;
  private readonly clicks = new ClickGuard(this);
  private rulesAskedFor = false;

  protected override willUpdate() {
    this.clicks.showing(this.unconfirmed);
  }

  override render() {
    const summary = this.panel.view.summary.get();
    const waiting = msg('These can be changed once the panel is connected.');
    return html`<h2>${msg('Settings')}</h2>
      ${summary ? this.form(summary) : helpBox('info', waiting)}`;
  }

  protected override updated(changed: PropertyValues) {
    const active = this.panel.view.active.get();
    if (active && !this.rulesAskedFor) void this.panel.act({ type: 'listRules' });
    this.rulesAskedFor = active;
    if (changed.has('opened') && this.opened.field)
      this.renderRoot.querySelector<HTMLElement>(`#${this.opened.field}`)?.focus();
    if (changed.has('unconfirmed')) {
      this.renderRoot.querySelector('.level-confirmation')?.scrollIntoView({ block: 'nearest' });
    }
    // A click ticks a control whether or not its value could then be saved.
    const settings = { ...this.panel.view.summary.get()?.settings, ...this.unsaved };
    for (const input of this.renderRoot.querySelectorAll<HTMLInputElement>('.option input')) {
      const value = settings[input.name as keyof Settings];
      input.checked = value === (input.type === 'radio' ? input.value : true);
    }
  }

  private form(summary: Summary) {
    const save: Save = (change) => void this.save(change);
    const openPlayModeSettings = () => void this.panel.act({ type: 'openPlayModeSettings' });
    const file = summary.host.settingsFile;
    const unusable = msg(
      str`Some or all of the panel’s settings file could not be used, so cautious values apply in its place. The file is kept: ${file}`,
    );
    return html`<div role="alert">${problem(unusable, summary.settingsError)}</div>
      <fieldset ?disabled=${!this.panel.view.active.get()}>
        ${generalSettings(save, { ...summary.settings, ...this.unsaved }, summary.host)}
        ${this.permissions(save, summary)} ${instructions(save, summary.settings.instructions)}
        ${awaySettings(save, summary.settings)} ${tuningSettings(save)} ${reloadSettings(save)}
        ${playModeAdvice(summary.playMode, openPlayModeSettings)} ${pathSettings(save, summary)}
        ${this.projectCommands(summary.projectCommands)}
      </fieldset>
      ${section(msg('Diagnostics'), html`<ap-diagnostics-report></ap-diagnostics-report>`)}
      ${this.panel.surface === 'window' ? this.openInBrowser() : nothing}`;
  }

  private permissions(save: Save, summary: Summary) {
    const { unconfirmed, panel } = this;
    const chooseLevel: Save = (change) => {
      this.unconfirmed = needsConfirmation(change.autoApprove) ? change.autoApprove : null;
      if (!this.unconfirmed) save(change);
      // Choosing the same level again changes no state, and its tick must still be taken back.
      this.requestUpdate();
    };
    const confirmation = (level: Level) =>
      levelConfirmation(level, this.clicks, (on) => {
        this.unconfirmed = null;
        if (on) save({ autoApprove: level });
        const inForce = on ? level : summary.settings.autoApprove;
        this.renderRoot.querySelector<HTMLElement>(`[value=${inForce}]`)?.focus();
      });
    return [
      approvalLevels(chooseLevel, unconfirmed ? confirmation(unconfirmed) : nothing),
      permissionMode(
        summary.permissionMode,
        () => void panel.act({ type: 'setMode', mode: 'default' }),
      ),
      allowRules(summary, ({ rule, file }) => void panel.act({ type: 'removeRule', rule, file })),
      scriptGate(save),
    ];
  }

  private projectCommands(answer: Summary['projectCommands']) {
    if (answer === null) return nothing;
    const review = () => {
      void this.panel.act({ type: 'reviewTrust' });
      this.dispatchEvent(new DoneEvent());
    };
    return section(
      msg('Project commands'),
      html`<p>
          ${answer === 'loaded' ? msg('This project’s commands and permissions are loaded.') : msg('This project’s commands and permissions are skipped. Its rules that deny or ask still hold.')}
        </p>
        <button @click=${review}>${msg('Review them')}</button>`,
    );
  }

  private openInBrowser() {
    return section(
      msg('Browser tab'),
      html`<button @click=${() => this.panel.worker.ask('openTab')}>
          ${icon('external')}${msg('Open in browser')}
        </button>
        <p class="hint">${msg('For a screen reader or a second monitor.')}</p>`,
    );
  }

  private async save(change: Partial<Settings>) {
    this.panel.saveError.set(null);
    const unsaved = (this.unsaved = { ...this.unsaved, ...change });
    try {
      await this.panel.worker.changeSettings(change);
    } catch (error) {
      this.panel.saveError.set(errorText(error));
    }
    if (this.unsaved === unsaved) this.unsaved = {};
  }
}
