import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { risksNamed, type TakeBackPreview } from '../../bridge/rewind.ts';
import { ClickGuard } from '../shared/click-guard.ts';
import { PanelView } from '../shared/elements.ts';
import { DoneEvent, SentEvent } from '../shared/events.ts';
import { LatestAnswer } from '../shared/latest-answer.ts';
import { loadFailure } from '../shared/load-states.ts';
import { toolInputStyles } from '../shared/tool-input.ts';
import { controlStyles } from '../styles/controls.ts';
import { disclosureStyles } from '../styles/disclosure.ts';
import '../values/lost-values.ts';
import './rewind-file.ts';
import { rewindStyles } from './rewind-page.styles.ts';
import { rewindRisks } from './rewind-risks.ts';

/** Says what taking back one file of a turn would do, and does it only when told to. */
@customElement('ap-take-back')
export class TakeBack extends PanelView {
  static override styles = [
    controlStyles,
    disclosureStyles,
    toolInputStyles,
    rewindStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 4px;
        padding: 6px 8px;
        border-top: 1px solid var(--rule);
        background: var(--window);
      }

      .actions {
        justify-content: flex-end;
      }
    `,
  ];

  @property({ attribute: false }) receipt = '';
  @property({ attribute: false }) path = '';
  private overwrite: string[] = [];
  private readonly preview = new LatestAnswer<TakeBackPreview>(this);
  private readonly clicks = new ClickGuard(this);
  private askedWhen = '';
  private shown: TakeBackPreview | undefined;

  protected override willUpdate() {
    const { busy, summary } = this.panel.view;
    // A turn that has ended may have changed the file again, and an editor that is back can be asked.
    const when = [busy.get(), summary.get()?.editor.link].join();
    if (when !== this.askedWhen) this.ask();
    this.askedWhen = when;
    this.clicks.showing(this.preview.loading);
  }

  protected override updated() {
    if (this.preview.value !== this.shown) this.scrollIntoView({ block: 'nearest' });
    this.shown = this.preview.value;
  }

  private readonly ask = () => {
    const { receipt, path, overwrite } = this;
    void this.preview.follow(
      this.panel.worker.query('previewTakeBack', { receipt, path, overwrite }),
    );
  };

  override render() {
    const { value, error, loading } = this.preview;
    const { active, busy } = this.panel.view;
    const file = value?.file;
    const isLeft = file?.editedSince && !file.merged && this.overwrite.length === 0;
    const accepted = value && !loading ? risksNamed(value.risks) : [];
    const outlook = loading
      ? msg('Checking that nothing breaks…')
      : value && fateOf(value, this.overwrite.length > 0);
    return html`${error === null ? nothing : loadFailure(msg('The rewind could not be previewed.'), error, this.ask)}
      <p aria-live="polite">
        ${outlook} ${busy.get() ? msg('The running turn is stopped first.') : nothing}
      </p>
      ${value ? this.details(value) : nothing} ${this.clicks.notice()}
      <div class="actions">
        <button @click=${() => this.dispatchEvent(new Event('close'))}>${msg('Cancel')}</button>
        <button
          class="primary"
          ?disabled=${loading || !file || isLeft || !active.get()}
          @click=${this.clicks.listener(() => this.takeBack(accepted))}
        >
          ${accepted.length > 0 ? msg('Take back anyway') : msg('Take back')}
        </button>
      </div>`;
  }

  private details({ file, risks }: TakeBackPreview) {
    const tick = ({ target }: Event) => {
      this.overwrite = file && (target as HTMLInputElement).checked ? [file.path] : [];
      this.ask();
    };
    const edits = html`<div class="file">
      <ap-rewind-file .file=${file}></ap-rewind-file>
      <label class="option"
        ><input type="checkbox" @change=${tick} />${msg('Discard the later edits too')}</label
      >
    </div>`;
    return html`${file?.editedSince ? edits : nothing}
    ${risks.values ? html`<ap-lost-values .panel=${this.panel} .report=${risks.values}></ap-lost-values>` : nothing}
    ${this.preview.loading ? nothing : rewindRisks(risks)}`;
  }

  private takeBack(accepted: string[]) {
    const { receipt, path, overwrite } = this;
    void this.panel.act({ type: 'takeBack', receipt, path, overwrite, accepted });
    this.dispatchEvent(new DoneEvent());
    this.dispatchEvent(new SentEvent());
  }
}

function fateOf({ file, obstacle }: TakeBackPreview, discards: boolean): string {
  if (obstacle === 'placeTaken') return msg('Another file has taken its place');
  if (obstacle) return msg('No earlier copy');
  if (!file) return msg('It no longer has this turn’s change.');
  if (file.merged)
    return msg('It has been edited since. This turn’s lines go, and the later edits are kept.');
  if (file.editedSince && !discards)
    return msg('It has been edited since, and those edits cannot be kept if this is taken back.');
  return file.action === 'delete'
    ? msg('The file is deleted, and Claude is told.')
    : msg('It goes back to how it was before this turn, and Claude is told.');
}
