import { wrap, type Remote } from 'comlink';
import type { Attachment } from './attachments.ts';
import type { HostPort } from './host-port.ts';
import type { MirroredDraft } from './page-messages.ts';
import type { Queries, QueryArguments, QueryResult } from './queries.ts';
import type { NewErrors, Settings, ViewUpdate } from './view.ts';
import type { Intent, OneWay, WorkerApi, WorkerOutput } from './worker-api.ts';

/** What the page's state may ask of the Worker. */
export type WorkerCommands = Pick<
  WorkerApi,
  'dispatch' | 'changeSettings' | 'query' | 'markErrorsSeen' | 'putDraft' | 'ask'
>;

export interface LinkListener {
  portOpened(): void;
  viewChanged(update: ViewUpdate): void;
  draftsArrived(drafts: MirroredDraft[]): void;
  attachmentsArrived(attachments: Attachment[], problems: string[]): void;
  settingsRequested(): void;
  workerFailed(detail: string): void;
  pageOutdated(): void;
}

/** Joins the Worker to the host's port on one side and to the page's state on the other. */
export class WorkerLink implements WorkerCommands {
  private readonly api: Remote<WorkerApi>;
  /** A call to a Worker that did not load never settles, so calls race against this. */
  private readonly loadFailure: Promise<never>;
  private started = false;

  constructor(private readonly worker: Worker) {
    this.api = wrap<WorkerApi>(worker);
    this.loadFailure = new Promise((_, reject) => {
      worker.addEventListener('error', (event) => {
        if (!this.started) reject(new Error(event instanceof ErrorEvent ? event.message : ''));
      });
    });
    // It may fail before `connect` listens.
    this.loadFailure.catch(() => undefined);
  }

  connect(port: HostPort, listener: LinkListener): void {
    const route = (output: WorkerOutput) => {
      switch (output.type) {
        case 'post':
          return port.post(output.batch);
        case 'view':
          return listener.viewChanged(output.update);
        case 'drafts':
          return listener.draftsArrived(output.drafts);
        case 'attach':
          return listener.attachmentsArrived(output.attachments, output.problems);
        case 'openSettings':
          return listener.settingsRequested();
        case 'outdated':
          return listener.pageOutdated();
      }
    };
    this.worker.addEventListener('message', ({ data }: MessageEvent<OneWay>) => {
      if ('output' in data) route(data.output);
    });
    this.unlessFailed(this.api.start(port.surface)).then(
      () => (this.started = true),
      (error: Error) => listener.workerFailed(error.message),
    );
    port.open({
      opened: () => {
        void this.api.connected();
        listener.portOpened();
      },
      closed: () => void this.api.disconnected(),
      received: (hostBatch) => this.worker.postMessage({ hostBatch } satisfies OneWay),
    });
  }

  dispatch(id: string, intent: Intent, chat: string): Promise<void> {
    return this.unlessFailed(this.api.dispatch(id, intent, chat));
  }

  changeSettings(change: Partial<Settings>): Promise<void> {
    return this.unlessFailed(this.api.changeSettings(change));
  }

  query<Name extends keyof Queries>(
    name: Name,
    args: QueryArguments<Name>,
  ): Promise<QueryResult<Name>> {
    // Comlink's types cannot carry a generic method.
    return this.unlessFailed(this.api.query(name, args) as Promise<QueryResult<Name>>);
  }

  markErrorsSeen(mark: NewErrors['mark']): void {
    void this.api.markErrorsSeen(mark);
  }

  putDraft(draft: MirroredDraft): void {
    void this.api.putDraft(draft);
  }

  ask(action: Parameters<WorkerApi['ask']>[0]): void {
    void this.api.ask(action);
  }

  private unlessFailed<Result>(call: Promise<Result>): Promise<Result> {
    return this.started ? call : Promise.race([call, this.loadFailure]);
  }
}
