// The JSON messages of the link between editor and host. docs/protocols.md has the framing.
import { z } from 'zod';
import { BrowserProblem, ShellMessage } from './shell.ts';

/** In points, which are the page's CSS pixels, from the window's top left corner. */
const point = { x: z.number(), y: z.number() };
/** A sum of Alt 1, Control 2, Meta 4 and Shift 8. */
const modifiers = z.int().min(0).max(15);

export const EditorToHost = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    protocol: z.literal(1),
    token: z.string(),
    session: z.string(),
  }),
  /** Frames are sent only while `visible`. Each change, and each new connection, gets a new frame. */
  z.object({
    type: z.literal('viewport'),
    visible: z.boolean(),
    width: z.int(),
    height: z.int(),
    scale: z.number(),
  }),
  /** The host keeps at most one frame unacknowledged, and then sends the newest. */
  z.object({ type: z.literal('frameTaken') }),
  /** The host also dispatches a focus or blur event on the page's window, so the page may see one twice. */
  z.object({ type: z.literal('focus'), focused: z.boolean() }),
  z.object({
    type: z.literal('mouse'),
    action: z.enum(['move', 'down', 'up', 'leave']),
    ...point,
    /** On a move, the button that is held. */
    button: z.enum(['none', 'left', 'middle', 'right']),
    clicks: z.int(),
    modifiers,
  }),
  z.object({ type: z.literal('wheel'), ...point, dx: z.number(), dy: z.number(), modifiers }),
  /**
   * `key` is a DOM key name: `Enter`, `ArrowLeft`, `F5`, `a`, `1`, or ` ` for the space bar.
   * Only Enter types anything; characters come as `text`.
   */
  z.object({
    type: z.literal('key'),
    action: z.enum(['down', 'up']),
    key: z.string(),
    /** The key is being held. */
    repeat: z.boolean().optional(),
    modifiers,
  }),
  /**
   * Typed or pasted text. It also confirms, and replaces, an open composition. The host drops Ctrl+V, Cmd+V and
   * Shift+Insert, because pasted text comes this way.
   */
  z.object({ type: z.literal('text'), text: z.string() }),
  /** The IME's unconfirmed text. Empty cancels it. */
  z.object({ type: z.literal('compose'), text: z.string() }),
  z.object({
    type: z.literal('edit'),
    command: z.enum(['copy', 'cut', 'selectAll', 'undo', 'redo']),
  }),
  /** Answered by `openUrl` with the tab's address. */
  z.object({ type: z.literal('openTab') }),
  z.object({ type: z.literal('restartBrowser') }),
  /** `body` is an `EditorReport`. */
  z.object({ type: z.literal('report'), body: z.string() }),
  /** `body` is a `Gesture`. */
  z.object({ type: z.literal('gesture'), body: z.string() }),
  /** For the `query` of this id. `body` is an `outcome` report. */
  z.object({ type: z.literal('answer'), id: z.int(), body: z.string() }),
  /** `body` is a `LogBatch`. It is not journalled. */
  z.object({ type: z.literal('logs'), body: z.string() }),
  z.object({ type: z.literal('quit') }),
]);

export const HostToEditor = z.union([
  ShellMessage,
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('welcome') }),
    /** After `welcome`, and on each change. */
    z.object({
      type: z.literal('browser'),
      state: z.enum(['starting', 'running', 'failed']),
      problem: BrowserProblem.nullable(),
    }),
    /** After `welcome`, and on each change. False once no page has held the lease for 5 s. */
    z.object({ type: z.literal('page'), active: z.boolean() }),
    /** `body` is an `EditorCall` that is for the user, not the model. Nothing records it. */
    z.object({ type: z.literal('query'), id: z.int(), body: z.string() }),
    /** `body` is an `EditorCall`. */
    z.object({ type: z.literal('call'), body: z.string() }),
  ]),
]);
