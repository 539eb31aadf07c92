import { Gesture } from '../../bridge/editor-context.ts';
import { HostMessage, type Surface } from '../../bridge/host-messages.ts';
import type { MirroredDraft, PageMessage } from '../../bridge/page-messages.ts';
import type { Queries, QueryArguments, QueryResult } from '../../bridge/queries.ts';
import {
  MAX_ATTACHMENTS,
  MAX_MESSAGE_LENGTH,
  type NewErrors,
  type Settings,
  type ViewUpdate,
} from '../../bridge/view.ts';
import type { Intent, WorkerApi, WorkerOutput } from '../../bridge/worker-api.ts';
import { getText } from '../base/blobs.ts';
import { NOT_ACTIVE, serialiseBatch } from '../base/host-channel.ts';
import { parseKnown } from '../base/parse-json.ts';
import { Logs } from '../core/logs/logs.ts';
import { outputFor } from '../features/attachments/gestures.ts';
import { Lease } from './lease.ts';
import { Pacer } from './pace.ts';

/** The Worker's face: it follows the connection, and holds the lease while this page has it. */
export class PanelWorker implements WorkerApi {
  private lease: Lease | null = null;
  private readonly views = new Pacer((update) => this.output({ type: 'view', update }));
  private readonly logs = new Logs((message) => this.lease?.host.send(message));
  /** A newly opened tab takes the lease. A reconnect, or the window's restarted page, never does. */
  private claimsOnConnect = false;
  /** The build of the host that served this page. */
  private build: string | undefined;

  constructor(private readonly output: (output: WorkerOutput) => void) {}

  start(surface: Surface): void {
    this.claimsOnConnect = surface === 'tab';
  }

  connected(): void {
    this.sendUnleased({ type: 'hello', claim: this.claimsOnConnect });
    this.claimsOnConnect = false;
  }

  disconnected(): void {
    this.replaceLease(null);
    this.views.push({ connection: { state: 'lost' } });
  }

  /** Takes a `HostBatch`, as it came. */
  receive(batch: string): void {
    const update: ViewUpdate = {};
    for (const item of JSON.parse(batch) as unknown[]) {
      const message = HostMessage.safeParse(item).data;
      if (message) this.handle(message, update);
    }
    this.lease?.act();
    this.show(update);
  }

  async dispatch(id: string, intent: Intent, chat: string): Promise<void> {
    const attachments = (intent.type === 'send' && intent.attachments) || [];
    if (
      'text' in intent &&
      (!(intent.text.trim() || attachments.length) || intent.text.length > MAX_MESSAGE_LENGTH)
    ) {
      throw new Error(`A message must have 1 to ${MAX_MESSAGE_LENGTH} characters.`);
    }
    if (attachments.length > MAX_ATTACHMENTS)
      throw new Error(`A message may have ${MAX_ATTACHMENTS} attachments.`);
    const lease = this.activeLease();
    // A message must not overtake the instructions or the level that the user set just before it.
    if (intent.type === 'send') await lease.settingsSaved;
    const blobs = attachments.flatMap((one) => (one.kind === 'image' ? one.blob : []));
    if (intent.type !== 'send' || blobs.length === 0) return lease.record(id, chat, intent);
    // The images go into the journal with the text, so that a queued message depends on nothing else.
    const images = await Promise.all(blobs.map((blob) => getText(lease.host, blob)));
    const withImages = { ...intent, images };
    await lease.record(id, chat, withImages);
  }

  async query<Name extends keyof Queries>(
    name: Name,
    args: QueryArguments<Name>,
  ): Promise<QueryResult<Name>> {
    return this.activeLease().query(name, args);
  }

  async changeSettings(change: Partial<Settings>): Promise<void> {
    await this.activeLease().changeSettings(change);
  }

  markErrorsSeen(mark: NewErrors['mark']): void {
    // If this does not reach the journal the bar stays, so the user needs no error.
    this.lease?.dismissErrors(mark).catch(() => {});
  }

  putDraft(draft: MirroredDraft): void {
    this.sendUnleased({ type: 'putDraft', draft });
  }

  ask(action: 'claim' | 'openTab' | 'restartBrowser'): void {
    this.sendUnleased({ type: action });
  }

  private handle(message: HostMessage, update: ViewUpdate): void {
    switch (message.type) {
      case 'granted':
        this.build ??= message.info.build;
        if (this.build !== message.info.build) return this.output({ type: 'outdated' });
        update.connection = { state: 'active' };
        return this.replaceLease(
          new Lease(message, (batch) => this.output({ type: 'post', batch }), this.logs),
        );
      case 'standby':
        update.connection = { state: 'standby', holder: message.holder };
        return this.replaceLease(null);
      case 'event':
        return this.lease?.apply(message.event);
      case 'reply':
      case 'failure':
        return this.lease?.host.answer(message);
      case 'logs':
        return this.logs.receive(message);
      case 'gesture': {
        const gesture = parseKnown(Gesture, message.body);
        if (gesture && this.lease) void outputFor(gesture, this.lease.host).then(this.output);
        return;
      }
      case 'drafts':
        return this.output(message);
      case 'health':
        update.health = message.health;
        return;
    }
  }

  private show(update: ViewUpdate): void {
    Object.assign(update, this.lease?.viewChanges());
    if (Object.keys(update).length > 0) this.views.push(update);
  }

  private replaceLease(lease: Lease | null): void {
    this.lease?.end();
    this.lease = lease;
  }

  private activeLease(): Lease {
    if (!this.lease) throw new Error(NOT_ACTIVE);
    return this.lease;
  }

  private sendUnleased(message: PageMessage): void {
    this.output({ type: 'post', batch: serialiseBatch(0, [message]) });
  }
}
