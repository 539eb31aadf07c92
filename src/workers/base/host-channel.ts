import type { HostInfo, HostMessage } from '../../bridge/host-messages.ts';
import {
  HostReplies,
  type HostReply,
  type HostRequest,
  type PageMessage,
} from '../../bridge/page-messages.ts';

type RequestType = HostRequest['type'];
type Arguments<Type> = Omit<Extract<HostRequest, { type: Type }>, 'type' | 'request'>;

export interface HostAccess {
  info: HostInfo;
  request<Type extends RequestType>(type: Type, args: Arguments<Type>): Promise<HostReply<Type>>;
}

export const NOT_ACTIVE = 'This page is not connected to the editor.';

/** .NET's JSON reader throws on a lone surrogate. */
export const serialiseBatch = (epoch: number, messages: PageMessage[]): string =>
  JSON.stringify({ epoch, messages }, (_key, value: unknown) =>
    typeof value === 'string' ? value.toWellFormed() : value,
  );

/** The way to the host for one lease: batches messages, and pairs requests with their answers. */
export class HostChannel implements HostAccess {
  /** Shared by all leases, so that a late answer never meets a newer request. */
  private static requestCount = 0;
  private readonly waiting = new Map<
    number,
    { resolve(v: unknown): void; reject(e: Error): void }
  >();
  private batch: PageMessage[] = [];
  private closed = false;

  constructor(
    readonly info: HostInfo,
    private readonly epoch: number,
    private readonly post: (batch: string) => void,
  ) {}

  send(message: PageMessage): void {
    if (this.batch.push(message) === 1) queueMicrotask(() => this.flush());
  }

  async request<Type extends RequestType>(
    type: Type,
    args: Arguments<Type>,
  ): Promise<HostReply<Type>> {
    if (this.closed) throw new Error(NOT_ACTIVE);
    const request = ++HostChannel.requestCount;
    const value = await new Promise((resolve, reject) => {
      this.waiting.set(request, { resolve, reject });
      this.send({ ...(args as object), type, request } as HostRequest);
    });
    return HostReplies[type].parse(value) as HostReply<Type>;
  }

  answer(message: Extract<HostMessage, { request: number }>): void {
    const waiting = this.waiting.get(message.request);
    this.waiting.delete(message.request);
    if (message.type === 'reply') waiting?.resolve(message.value);
    else waiting?.reject(new Error(message.error));
  }

  close(): void {
    this.closed = true;
    for (const waiting of this.waiting.values()) waiting.reject(new Error(NOT_ACTIVE));
    this.waiting.clear();
  }

  flush(): void {
    const messages = this.batch;
    this.batch = [];
    if (!this.closed && messages.length > 0) this.post(serialiseBatch(this.epoch, messages));
  }
}
