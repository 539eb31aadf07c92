import type { Surface } from './host-messages.ts';
import type { ShellMessage } from './shell.ts';

declare global {
  interface Window {
    /** The host's DevTools binding. Only the docked page has it. */
    agentPanelPost?: (batch: string) => void;
  }
}

export interface PortListener {
  opened(): void;
  closed(): void;
  received(batch: string): void;
}

/** The page's end of the line to the host. It carries batches and never looks inside them. */
export interface HostPort {
  readonly surface: Surface;
  open(listener: PortListener): void;
  /** Drops the batch while the port is closed: the Worker starts over when it opens again. */
  post(batch: string): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export const isDocked = () => window.agentPanelPost !== undefined;

/** Both of the page's addresses begin with the project's key. */
export const projectKey = (pathname: string) => pathname.split('/')[1] ?? '';

export function createHostPort(): HostPort {
  if (isDocked()) return windowPort();
  const address = new URL('socket', location.href);
  address.protocol = 'ws:';
  return socketPort(() => new WebSocket(address));
}

/** Shell messages need no lease, so they go past the Worker and work even when it does not. */
export function postToShell(message: ShellMessage): void {
  window.agentPanelPost?.(JSON.stringify({ epoch: 0, messages: [message] }));
}

export function windowPort(): HostPort {
  return {
    surface: 'window',
    open(listener) {
      window.addEventListener('message', ({ source, origin, data }) => {
        const fromThisPage = source === window && origin === location.origin;
        if (fromThisPage && typeof data === 'string') listener.received(data);
      });
      listener.opened();
    },
    post: (batch) => window.agentPanelPost?.(batch),
  };
}

export function socketPort(
  createSocket: () => WebSocket,
  schedule: (retry: () => void, delayMs: number) => void = setTimeout,
): HostPort {
  let socket: WebSocket | undefined;
  let delayMs = FIRST_RETRY_MS;

  function open(listener: PortListener) {
    socket = createSocket();
    socket.addEventListener('open', () => listener.opened());
    socket.addEventListener('message', ({ data }) => {
      // Only an answer shows that the host works, since a broken one may accept the connection and then close it.
      delayMs = FIRST_RETRY_MS;
      if (typeof data === 'string') listener.received(data);
    });
    socket.addEventListener('close', () => {
      listener.closed();
      schedule(() => open(listener), delayMs);
      delayMs = Math.min(delayMs * 2, LONGEST_RETRY_MS);
    });
  }

  return {
    surface: 'tab',
    open,
    post(batch) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(batch);
    },
  };
}
