import isEqual from 'fast-deep-equal';
import type { ErrorMark } from '../../bridge/attachments.ts';
import type { HostMessage } from '../../bridge/host-messages.ts';
import type { JournalEvent } from '../../bridge/journal-events.ts';
import type { Queries, QueryArguments, QueryResult } from '../../bridge/queries.ts';
import type { NewErrors, Row, Settings, Summary, ViewUpdate } from '../../bridge/view.ts';
import { HostChannel, NOT_ACTIVE } from '../base/host-channel.ts';
import { NewerDataError } from '../base/newer-data.ts';
import { findRow } from '../core/chat/rows.ts';
import { chatOf } from '../core/chat/state.ts';
import type { Logs } from '../core/logs/logs.ts';
import { inChat, isFromAnotherBuild, shared, type Scope, type Wiring } from '../core/scope.ts';
import { saveSettings } from '../core/settings/settings-file.ts';
import { ErrorBar, type ErrorBarContext } from '../features/console/error-bar.ts';
import { consoleFeature } from '../features/console/feature.ts';
import type { PageRecord } from '../kernel/records.ts';
import type { State } from '../kernel/state.ts';
import { LONGEST_GAP_MS, nextDeadline } from './clock.ts';
import { recordOfIntent } from './records.ts';
import { reduce } from './reduce.ts';
import { runJob, runQuery } from './slow-work.ts';
import { Snapshots } from './snapshots.ts';
import { changedRows, summarize } from './view.ts';
import { scopeOver, wire } from './wiring.ts';

/** This page's time as the active one: it folds the journal and carries out the outbox. */
export class Lease {
  readonly host: HostChannel;
  private readonly wiring: Wiring;
  private readonly snapshots: Snapshots;
  private readonly errorBar = new ErrorBar();
  private readonly latestQueries = new Map<string, AbortController>();
  private state: State;
  private begun = new Set<string>();
  /** By id: the intents that are on their way into the journal. */
  private readonly unconfirmed = new Map<string, PromiseWithResolvers<void>>();
  /** Resolves once no change of settings is on its way, whether or not it could be saved. */
  settingsSaved: Promise<unknown> = Promise.resolve();
  private shownSummary: Summary | undefined;
  private shownErrors: NewErrors | null | undefined;
  private shownRows: Row[] | null = null;
  private shownNewerData: boolean | null = null;
  private alarm: ReturnType<typeof setTimeout> | undefined;
  private ended = false;

  constructor(
    grant: Extract<HostMessage, { type: 'granted' }>,
    post: (batch: string) => void,
    private readonly logs: Logs,
  ) {
    this.host = new HostChannel(grant.info, grant.epoch, post);
    this.wiring = wire(grant.info);
    this.snapshots = new Snapshots(this.host, this.wiring);
    this.state = this.snapshots.open(grant.snapshot);
    for (const event of grant.events) this.apply(event);
  }

  private get scope(): Scope {
    return scopeOver(this.state, this.wiring);
  }

  apply(event: JournalEvent): void {
    // Without what came before them, these events would only mislead.
    if (this.snapshots.isNewer) return;
    this.state = reduce(this.state, event, this.wiring);
    this.snapshots.count(event);
    if (event.type !== 'recorded') return;
    this.unconfirmed.get(event.id)?.resolve();
    this.unconfirmed.delete(event.id);
  }

  /** Called after a batch of events, never inside one, so that a replay repeats no settled effect. */
  act(): void {
    const { scope, host } = this;
    if (isFromAnotherBuild(scope)) return;
    // This comes first, since an effect may be the one that replaces the host.
    this.snapshots.saveIfDue(scope);
    for (const effect of this.state.outbox) {
      if (this.begun.has(effect.id)) continue;
      if (effect.type !== 'job') host.send(effect);
      else
        void runJob(scope, effect, host, this.logs).then((result) => this.post(effect.id, result));
    }
    // The CLI may be waiting for these, and should not also wait for the view.
    host.flush();
    this.begun = new Set(this.state.outbox.map(({ id }) => id));
    this.setAlarm();
  }

  viewChanges(): ViewUpdate {
    const { scope } = this;
    const update: ViewUpdate = {};
    const summary = summarize(scope);
    // What the reducer left alone is the same object, so a card's long diffs are not read again.
    if (!isEqual(summary, this.shownSummary)) update.summary = summary;
    this.shownSummary = summary;
    const newErrors = this.errorBar.of(scope.contextOf(scope, consoleFeature) as ErrorBarContext);
    if (!isEqual(newErrors, this.shownErrors)) update.newErrors = newErrors;
    this.shownErrors = newErrors;
    const rows = changedRows(this.shownRows, chatOf(scope).rows);
    if (rows) update.rows = rows;
    this.shownRows = chatOf(scope).rows;
    const newerData = this.snapshots.isNewer || shared(scope, 'settingsAreNewer');
    if (newerData !== this.shownNewerData) update.newerData = newerData;
    this.shownNewerData = newerData;
    return update;
  }

  query<Name extends keyof Queries>(
    name: Name,
    args: QueryArguments<Name>,
  ): Promise<QueryResult<Name>> {
    const latest = new AbortController();
    this.latestQueries.get(name)?.abort();
    this.latestQueries.set(name, latest);
    return runQuery(this.scope, name, args, this.host, this.logs, latest.signal);
  }

  /** Resolves once the intent is in the journal. */
  async record(id: string, chat: string, intent: { type: string }): Promise<void> {
    if (this.ended) throw new Error(NOT_ACTIVE);
    this.refuseIfNewer();
    if (intent.type === 'send' && this.hasMessage(id)) return;
    if (!Object.hasOwn(this.state.chats, chat)) throw new Error('That chat is no longer kept.');
    const record = recordOfIntent(this.wiring.features, chat, intent);
    const confirmation = this.unconfirmed.get(id) ?? Promise.withResolvers<void>();
    this.unconfirmed.set(id, confirmation);
    this.post(id, record);
    await confirmation.promise;
  }

  dismissErrors(mark: ErrorMark): Promise<void> {
    const intent = { type: 'dismissErrors', ...mark };
    return this.record(crypto.randomUUID(), this.scope.chatId, intent);
  }

  /** Changes are saved one at a time, since each reads the file that the last one wrote. */
  changeSettings(change: Partial<Settings>): Promise<void> {
    const write = this.settingsSaved.then(async () => {
      this.refuseIfNewer();
      const changed = { type: 'settingsChanged', ...(await saveSettings(this.host, change)) };
      await this.record(crypto.randomUUID(), this.scope.chatId, changed);
    });
    this.settingsSaved = Promise.allSettled([write]);
    return write;
  }

  end(): void {
    this.ended = true;
    clearTimeout(this.alarm);
    this.host.close();
    for (const confirmation of this.unconfirmed.values())
      confirmation.reject(new Error(NOT_ACTIVE));
  }

  private refuseIfNewer(): void {
    if (this.snapshots.isNewer) throw new NewerDataError('snapshot.json');
  }

  /** The reducer learns the time only from events. A tick that comes early sets the alarm again. */
  private setAlarm(): void {
    clearTimeout(this.alarm);
    const { scope } = this;
    const deadline = nextDeadline(scope);
    if (deadline === null) return;
    const tick = () =>
      this.post(
        crypto.randomUUID(),
        recordOfIntent(scope.features, scope.chatId, { type: 'tick' }),
      );
    const wait = Math.max(0, deadline - Date.now());
    this.alarm = setTimeout(tick, Math.min(wait, LONGEST_GAP_MS));
  }

  private post(id: string, record: PageRecord): void {
    this.host.send({ type: 'record', id, body: JSON.stringify(record) });
  }

  private hasMessage(id: string): boolean {
    const { scope } = this;
    return Object.keys(this.state.chats).some((chat) => findRow(inChat(scope, chat), id));
  }
}
