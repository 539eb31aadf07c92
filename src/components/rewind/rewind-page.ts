import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import {
  risksNamed,
  type RewindFile,
  type RewindPreview,
  type RewindRisks,
} from '../../bridge/rewind.ts';
import { isLeft } from '../../bridge/scene-rewind.ts';
import type { UserRow } from '../../bridge/view.ts';
import { ClickGuard } from '../shared/click-guard.ts';
import { PanelView } from '../shared/elements.ts';
import { DoneEvent, SentEvent } from '../shared/events.ts';
import { LatestAnswer } from '../shared/latest-answer.ts';
import { loadFailure, loadingText } from '../shared/load-states.ts';
import { reveal, spellOut } from '../shared/reveal.ts';
import { rowWords } from '../calls/call-words.ts';
import { withoutInternalPaths } from '../calls/call.ts';
import { sceneChangeStyles } from '../shared/scene-change.styles.ts';
import { toolInputStyles } from '../shared/tool-input.ts';
import { controlStyles } from '../styles/controls.ts';
import { disclosureStyles } from '../styles/disclosure.ts';
import { sheetStyles } from '../styles/sheet.ts';
import '../values/lost-values.ts';
import './rewind-file.ts';
import { rewindStyles } from './rewind-page.styles.ts';
import { rewindRisks } from './rewind-risks.ts';
import { rewindSteps } from './rewind-steps.ts';

type Scope = 'both' | 'conversation' | 'files';

const SCOPES: Record<Scope, () => string> = {
  both: () => msg('Files and conversation'),
  conversation: () => msg('Conversation only'),
  files: () => msg('Files only'),
};

type NotUndone = RewindPreview['notUndone'][number];

const NOT_UNDONE: Partial<Record<NotUndone['kind'], () => string>> = {
  shell: () => msg('Shell command'),
  code: () => msg('C# code'),
  package: () => msg('Package'),
  notSaved: () => msg('No earlier copy'),
  placeTaken: () => msg('Another file has taken its place'),
};

const countOf = ({ files, steps, discarded }: RewindPreview): number =>
  files.length + (steps?.length ?? 1) + discarded.length;

function possibleScopes(preview: RewindPreview): Scope[] {
  const hasChanges = countOf(preview) > 0;
  if (!preview.canRewindConversation) return hasChanges ? ['files'] : [];
  return hasChanges ? ['both', 'conversation', 'files'] : ['conversation'];
}

/** Shows what a rewind would do, and does it only when told to. */
@customElement('ap-rewind-page')
export class RewindPage extends PanelView {
  static override styles = [
    controlStyles,
    disclosureStyles,
    sheetStyles,
    toolInputStyles,
    sceneChangeStyles,
    rewindStyles,
  ];

  @property({ attribute: false }) message!: UserRow;
  @state() private chosen: Scope | null = null;
  /** Files edited since, which the user has ticked. */
  @state() private overwrite: string[] = [];
  private readonly preview = new LatestAnswer<RewindPreview>(this);
  private readonly risks = new LatestAnswer<RewindRisks>(this);
  /** The preview is being asked for with other ticks, and stays in view meanwhile. */
  private isUpdate = false;
  private readonly clicks = new ClickGuard(this);
  private wasBusy = false;
  private wasPlaying = false;

  protected override willUpdate(changed: PropertyValues<this>) {
    const { link, facts } = this.panel.view.summary.get()?.editor ?? {};
    const busy = this.panel.view.busy.get() || link !== 'connected' || facts?.switching === true;
    const playing = facts?.playing === true;
    // A turn that has ended may have changed more than was shown, and Unity may have more to say now.
    if (changed.has('message') || (!busy && (this.wasBusy || playing !== this.wasPlaying)))
      this.load();
    [this.wasBusy, this.wasPlaying] = [busy, playing];
    this.clicks.showing(this.message.id, this.preview.loading, this.risks.loading);
  }

  override render() {
    const { value, error, loading } = this.preview;
    const { text, attachments } = this.message;
    return html`<h2>${msg('Rewind to before this message')}</h2>
      <p class="message verbatim">${text.slice(0, 600) || attachments?.[0]?.label}</p>
      ${error === null ? nothing : loadFailure(msg('The rewind could not be previewed.'), error, () => this.load())}
      ${loading && !this.isUpdate ? loadingText() : value && this.form(value)}`;
  }

  private form(preview: RewindPreview) {
    const possible = possibleScopes(preview);
    const scope = possible.find((other) => other === this.chosen) ?? possible[0];
    const option = (value: Scope) =>
      html`<label class="option">
        <input
          type="radio"
          name="scope"
          .checked=${value === scope}
          ?disabled=${!possible.includes(value)}
          @change=${() => (this.chosen = value)}
        />
        ${SCOPES[value]()}
      </label>`;
    const withFiles = scope === 'both' || scope === 'files';
    return html`<div role="radiogroup" aria-label=${msg('What to rewind')}>
        ${(Object.keys(SCOPES) as Scope[]).map(option)}
      </div>
      <h3>${msg('Conversation')}</h3>
      <p>${conversationFate(preview, scope)}</p>
      <h3>${msg('Files')}</h3>
      ${withFiles ? this.changes(preview) : html`<p>${countOf(preview) ? msg('They stay as they are.') : msg('There are no file changes to take back.')}</p>`}
      ${notUndone(preview)} ${this.decision(preview, scope)}`;
  }

  private changes({ files, steps, discarded }: RewindPreview) {
    const values = this.risks.value?.values;
    const section = (heading: string, content: unknown) =>
      html`<h3>${heading}</h3>
        ${content}`;
    const paths = html`<ul class="not-undone">
      ${discarded.map((path) => html`<li><code>${reveal(path)}</code></li>`)}
    </ul>`;
    return html`${files.length ? files.map((file) => this.file(file)) : html`<p>${msg('There are no file changes to take back.')}</p>`}
    ${values ? html`<ap-lost-values .panel=${this.panel} .report=${values}></ap-lost-values>` : nothing}
    ${steps?.length === 0 ? nothing : section(msg('Objects and assets'), steps ? rewindSteps(steps) : html`<p>${msg('Unity does not answer, so these cannot be shown. They are taken back once it does.')}</p>`)}
    ${discarded.length ? section(msg('Unapplied script changes that are discarded'), paths) : nothing}`;
  }

  private file(file: RewindFile) {
    const { path, editedSince, merged } = file;
    const tick = ({ target }: Event) => {
      const others = this.overwrite.filter((other) => other !== path);
      this.overwrite = (target as HTMLInputElement).checked ? [...others, path] : others;
      this.ask(true);
    };
    const consent = html`<label class="option ${merged ? 'merged' : ''}">
      <input type="checkbox" .checked=${this.overwrite.includes(path)} @change=${tick} />
      ${merged ? msg('Your own edits in it are kept. Discard them too') : msg('Edited since Claude wrote it. Discard those edits too')}
      <span class="for-screen-readers">${spellOut(path)}</span>
    </label>`;
    return html`<div class="file">
      <ap-rewind-file .file=${file}></ap-rewind-file>${editedSince ? consent : nothing}
    </div>`;
  }

  private decision(preview: RewindPreview, scope: Scope | undefined) {
    const { active, busy } = this.panel.view;
    const kept = preview.files.filter(
      ({ path, editedSince, merged }) => editedSince && !merged && !this.overwrite.includes(path),
    ).length;
    const left = kept + (preview.steps?.filter(isLeft).length ?? 0);
    const withFiles = scope === 'both' || scope === 'files';
    const doesNothing = !scope || (scope === 'files' && left === countOf(preview));
    const isChecking = withFiles && (this.risks.loading || this.preview.loading);
    const risks = withFiles && !isChecking ? this.risksSeen : null;
    const warnings = [
      isChecking ? msg('Checking that nothing breaks…') : '',
      kept && scope !== 'conversation' ? msg(str`Edited files that are left alone: ${kept}.`) : '',
      busy.get() ? msg('The running turn is stopped first.') : '',
    ];
    return html`<div class="decision">
      ${risks ? rewindRisks(risks) : nothing} ${this.clicks.notice()}
      <div class="actions">
        <p class="hint" aria-live="polite">${warnings.join(' ')}</p>
        <div class="actions">
          <button @click=${() => this.dispatchEvent(new DoneEvent())}>${msg('Cancel')}</button>
          <button
            class="primary"
            ?disabled=${doesNothing || isChecking || !active.get()}
            @click=${this.clicks.listener(() => this.rewind(scope))}
          >
            ${risks && risksNamed(risks).length > 0 ? msg('Rewind anyway') : msg('Rewind')}
          </button>
        </div>
      </div>
    </div>`;
  }

  private get risksSeen(): RewindRisks {
    const { value, error } = this.risks;
    return value ?? { errors: [], inUse: [], unsaved: [], unchecked: error };
  }

  private rewind(scope: Scope | undefined) {
    const { panel, message } = this;
    const files = scope !== 'conversation';
    const conversation = scope !== 'files';
    if (conversation) panel.rewound.expect(message);
    void panel.act({
      type: 'rewind',
      message: message.id,
      files,
      conversation,
      overwrite: files ? this.overwrite : [],
      accepted: files ? risksNamed(this.risksSeen) : [],
    });
    this.dispatchEvent(new DoneEvent());
    this.dispatchEvent(new SentEvent());
  }

  private load() {
    this.overwrite = [];
    this.ask(false);
  }

  private ask(isUpdate: boolean) {
    const asked = { message: this.message.id, overwrite: this.overwrite };
    this.isUpdate = isUpdate;
    void this.preview.follow(this.panel.worker.query('previewRewind', asked));
    void this.risks.follow(this.panel.worker.query('checkRewind', asked));
  }
}

function conversationFate(
  { canRewindConversation, messages }: RewindPreview,
  scope: Scope | undefined,
) {
  if (!canRewindConversation)
    return msg(
      'It cannot be rewound this far: Claude no longer has this message, as after /compact or /clear.',
    );
  if (scope === 'files') return msg('It stays as it is.');
  return messages === 1
    ? msg('This message and all after it are removed. It returns to the message field.')
    : msg(
        str`${messages} of your messages and their answers are removed. This one returns to the message field.`,
      );
}

function lastingWords({ kind, detail, call }: NotUndone) {
  const label = NOT_UNDONE[kind]?.();
  if (label)
    return html`<span class="muted">${label}:</span>
      <code>${reveal(withoutInternalPaths(detail))}</code>`;
  const words = rowWords({ name: detail, ...call });
  return html`${reveal(words.action)} <span class="muted">${reveal(words.detail)}</span>`;
}

function notUndone({ notUndone }: RewindPreview) {
  if (!notUndone.length) return nothing;
  return html`<h3>${msg('What a rewind cannot undo')}</h3>
    <ul class="not-undone">
      ${notUndone.map((one) => html`<li>${lastingWords(one)}</li>`)}
    </ul>`;
}
