import { Signal } from '@lit-labs/signals';
import type { Attachment } from '../bridge/attachments.ts';
import type { WorkerCommands } from '../bridge/worker-link.ts';
import { joinAttachments } from './attachment-shape.ts';
import { MAX_ATTACHMENTS, MAX_IMAGE_FILE_BYTES } from '../bridge/view.ts';
import type { Drafts } from './drafts.ts';
import { errorText } from './error-text.ts';
import type { Switching } from './switching.ts';
import type { ViewState } from './view-state.ts';

export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

/** `detail` is a file's name, or for `failed` the cause. */
export interface AttachProblem {
  code: 'tooMany' | 'tooLarge' | 'notAnImage' | 'gone' | 'failed';
  detail: string;
}

/** Brings attachments into the draft that was showing when they were asked for. */
export class Attaching {
  /** The problems of the last attempt to attach something. */
  readonly problems = new Signal.State<readonly AttachProblem[]>([]);
  readonly underWay = new Signal.State<readonly Promise<void>[]>([]);

  constructor(
    private readonly view: ViewState,
    private readonly drafts: Drafts,
    private readonly switching: Switching,
    private readonly worker: WorkerCommands,
  ) {}

  /** Returns true if the draft had room for all of the attachments. */
  add(attachments: Attachment[], failures: string[] = []): boolean {
    const conversation = this.begin();
    for (const detail of failures) this.report('failed', detail);
    return this.keep(conversation, attachments);
  }

  /** `what` is `selection`, `scene` or a mention's id. */
  describe(what: string): void {
    this.track(async (conversation) => {
      const key = this.view.summary.get()?.context?.selection?.key;
      const attachment = await this.worker.query('attach', { what });
      if (attachment)
        this.keep(conversation, [
          { ...attachment, ...(what === 'selection' && key !== undefined && { key }) },
        ]);
      else this.report('gone');
    });
  }

  addImages(files: File[]): void {
    this.track(async (conversation) => {
      for (const file of files) {
        if (!IMAGE_TYPES.includes(file.type)) this.report('notAnImage', file.name);
        else if (file.size > MAX_IMAGE_FILE_BYTES) this.report('tooLarge', file.name);
        else if (this.isFull(conversation)) return this.report('tooMany');
        else await this.addImage(conversation, file);
      }
    });
  }

  /** Sending does not wait for this, since the dialog may stay open for any time. */
  async pickImage(): Promise<void> {
    const conversation = this.begin();
    try {
      const image = await this.worker.query('pickImage', {});
      if (image) this.keep(conversation, [image]);
    } catch (error) {
      this.report('failed', errorText(error));
    }
  }

  remove(id: string): void {
    this.drafts.detach(this.begin(), id);
  }

  /** Waits for what is under way, and tells whether all of it was attached. */
  async finished(): Promise<boolean> {
    while (this.underWay.get().length) await Promise.all(this.underWay.get());
    return this.problems.get().length === 0;
  }

  private async addImage(conversation: string, file: File) {
    try {
      this.keep(conversation, [await this.worker.query('addImage', { file, name: file.name })]);
    } catch (error) {
      this.report('failed', `${file.name}: ${errorText(error)}`);
    }
  }

  private begin(): string {
    if (!this.underWay.get().length) this.problems.set([]);
    return this.switching.draftKey.get();
  }

  private track(work: (conversation: string) => Promise<void>) {
    const done: Promise<void> = work(this.begin())
      .catch((error) => this.report('failed', errorText(error)))
      .then(() => this.underWay.set(this.underWay.get().filter((other) => other !== done)));
    this.underWay.set([...this.underWay.get(), done]);
  }

  private isFull(conversation: string) {
    return (
      this.drafts.get(this.switching.follow(conversation)).attachments.length >= MAX_ATTACHMENTS
    );
  }

  private keep(askedIn: string, added: Attachment[]): boolean {
    const conversation = this.switching.follow(askedIn);
    const all = joinAttachments(this.drafts.get(conversation).attachments, added);
    this.drafts.attach(conversation, all.slice(0, MAX_ATTACHMENTS));
    if (all.length > MAX_ATTACHMENTS) this.report('tooMany');
    return all.length <= MAX_ATTACHMENTS;
  }

  private report(code: AttachProblem['code'], detail = '') {
    const others = this.problems
      .get()
      .filter((other) => other.code !== code || other.detail !== detail);
    this.problems.set([...others, { code, detail }]);
  }
}
