import { Signal } from '@lit-labs/signals';
import type { Attachment } from '../bridge/attachments.ts';
import type { Surface } from '../bridge/host-messages.ts';
import type { MirroredDraft } from '../bridge/page-messages.ts';
import type { Summary, ViewUpdate } from '../bridge/view.ts';
import type { Intent } from '../bridge/worker-api.ts';
import type { LinkListener, WorkerCommands } from '../bridge/worker-link.ts';
import { Attaching } from './attaching.ts';
import { Alerts } from './alerts.ts';
import { Attention } from './attention.ts';
import { CardTexts } from './card-texts.ts';
import { Drafts } from './drafts.ts';
import { FileLinks } from './file-links.ts';
import { DraftSender, type SendOutcome } from './draft-sender.ts';
import { appearanceOf, parsePreferences, updatedPreferences } from './preferences.ts';
import { QueuedEdits } from './queued-edits.ts';
import type { Records } from './records.ts';
import { RewoundMessage } from './rewound-message.ts';
import { Switching, type ChatSwitch } from './switching.ts';
import { TranscriptCache } from './transcript-cache.ts';
import { ViewState } from './view-state.ts';

/** All of the page's state: what the components read, and how they reach the Worker. */
export class PageState implements LinkListener {
  readonly view = new ViewState();
  readonly attention = new Attention(this.view);
  readonly alerts = new Alerts(this.view, () => this.surface === 'tab' && document.hasFocus());
  readonly drafts: Drafts;
  readonly switching: Switching;
  readonly attaching: Attaching;
  readonly links: FileLinks;
  readonly rewound: RewoundMessage;
  readonly queuedEdits: QueuedEdits;
  readonly cardTexts: CardTexts;
  readonly transcript: TranscriptCache;
  /** The browser's error message, which may be empty, once the Worker has failed to load. */
  readonly workerFailure = new Signal.State<string | null>(null);
  /** The user's last action may not have reached the journal. */
  readonly actionFailed = new Signal.State(false);
  /** Why the last setting was not saved. It is kept here because closing Settings can itself save a field. */
  readonly saveError = new Signal.State<string | null>(null);
  readonly appearance = new Signal.Computed(() =>
    appearanceOf(this.preferences.get(), navigator.language),
  );
  readonly sendKey = new Signal.Computed(() => this.preferences.get().sendKey);
  /** Something was saved by a newer release, and is left as it is. */
  readonly newerData = new Signal.Computed(
    () =>
      this.view.newerData.get() || this.records.foundNewer.get() || this.drafts.foundNewer.get(),
  );
  /** How often Unity has asked for the settings page. */
  readonly settingsRequests = new Signal.State(0);

  /** Resolves once a newer page is served and all that was typed here is stored. */
  readonly readyToReload: Promise<void>;

  private readonly outdated = Promise.withResolvers<void>();
  private readonly preferences = new Signal.State(parsePreferences());
  private readonly sender: DraftSender;
  /** Resolves once it is known whether this page has the lease. */
  private readonly firstAnswer = Promise.withResolvers<void>();
  private portWasOpened = false;

  constructor(
    readonly surface: Surface,
    readonly worker: WorkerCommands,
    private readonly records: Records,
  ) {
    this.drafts = new Drafts(records, (draft) => worker.putDraft(draft));
    this.switching = new Switching(this.view, this.drafts);
    this.attaching = new Attaching(this.view, this.drafts, this.switching, worker);
    this.links = new FileLinks(this.view, worker);
    this.rewound = new RewoundMessage(records, this.view, this.drafts);
    this.queuedEdits = new QueuedEdits(records, this.view, this.drafts, worker);
    this.cardTexts = new CardTexts(records, this.view, this.drafts, (conversation) =>
      this.queuedEdits.rescue.set({ conversation, cause: 'card' }),
    );
    this.readyToReload = this.outdated.promise.then(() => records.written());
    this.transcript = new TranscriptCache(records, this.view);
    this.sender = new DraftSender(this.drafts, async (conversation, id, text, attachments) => {
      await this.firstAnswer.promise;
      if (conversation !== this.view.conversationId.get()) {
        throw new Error('The message was written for another conversation.');
      }
      const intent: Intent = { type: 'send', text, ...(attachments.length > 0 && { attachments }) };
      await worker.dispatch(id, intent, conversation);
    });
  }

  /** Brings back what the last page left. It needs neither the Worker nor the host. */
  async restore(): Promise<void> {
    const all = await this.records.load();
    this.drafts.restore(all);
    this.switching.settle();
    this.queuedEdits.restore(all);
    this.cardTexts.restore(all);
    this.rewound.restore(all);
    if (this.portWasOpened) this.drafts.mirrorAll();
    const preferences = parsePreferences(all.get('page'));
    const rows = this.transcript.restore(all, preferences.conversationId);
    if (this.view.summary.get()) return;
    this.preferences.set(preferences);
    this.view.showCached(preferences.conversationId, rows);
  }

  /** Sends the draft, with whatever is still being attached to it. */
  async send(): Promise<SendOutcome | 'attachingFailed'> {
    const { attaching } = this;
    const arrival = this.switching.arrival();
    // Otherwise it would go to another chat, or with a draft that the user has not seen.
    if (arrival && !(await arrival)) return 'nothingToSend';
    const conversation = this.view.conversationId.get();
    if (attaching.underWay.get().length && !(await attaching.finished())) return 'attachingFailed';
    attaching.problems.set([]);
    this.queuedEdits.rescue.set(null);
    return this.sender.send(conversation);
  }

  switchChat(intent: ChatSwitch): void {
    const drafted = [...this.drafts.written(), ...this.cardTexts.chats()];
    // A new chat has the id of its intent.
    const id = crypto.randomUUID();
    const recorded = this.act({ ...intent, ...(drafted.length > 0 && { drafted }) }, id);
    const target = intent.type === 'openChat' ? intent.conversation : id;
    void this.switching.begin(intent.type === 'openSession' ? null : target, recorded);
  }

  /** Acts on the chat that shows, and tells whether the intent is known to be in the journal. */
  async act(intent: Intent, id = crypto.randomUUID()): Promise<boolean> {
    this.actionFailed.set(false);
    if (['stop', 'rewind', 'takeBack'].includes(intent.type)) this.queuedEdits.leaveWaiting();
    try {
      await this.worker.dispatch(id, intent, this.view.conversationId.get());
      return true;
    } catch {
      this.actionFailed.set(true);
      return false;
    }
  }

  portOpened(): void {
    this.portWasOpened = true;
    this.drafts.mirrorAll();
  }

  viewChanged(update: ViewUpdate): void {
    this.view.apply(update);
    if (update.summary) this.remember(update.summary);
    if (update.rows) {
      const changed = update.rows.changed.map(([, row]) => row);
      this.drafts.markQueued(changed.filter((row) => row.kind === 'user').map((row) => row.id));
      this.transcript.rowsChanged(changed);
      this.rewound.followRows();
    }
    this.switching.settle(update);
    this.queuedEdits.followView();
    this.cardTexts.followView();
    this.attention.followView();
    this.alerts.followView();
    this.links.followView();
    if (update.connection?.state === 'active') this.actionFailed.set(false);
    const { state } = this.view.connection.get();
    const answered = state === 'active' ? this.view.summary.get() : state !== 'connecting';
    if (answered) this.firstAnswer.resolve();
  }

  draftsArrived(drafts: MirroredDraft[]): void {
    this.drafts.receive(drafts);
    this.switching.settle();
  }

  attachmentsArrived(attachments: Attachment[], problems: string[]): void {
    this.attaching.add(attachments, problems);
  }

  settingsRequested(): void {
    this.settingsRequests.set(this.settingsRequests.get() + 1);
  }

  workerFailed(detail: string): void {
    this.workerFailure.set(detail);
    this.firstAnswer.resolve();
  }

  pageOutdated(): void {
    this.outdated.resolve();
  }

  private remember(summary: Summary) {
    const before = this.preferences.get();
    const next = updatedPreferences(before, summary);
    if (JSON.stringify(next) === JSON.stringify(before)) return;
    this.preferences.set(next);
    this.records.save('page', next);
  }
}
