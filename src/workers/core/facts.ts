// What any feature may read. It changes none of it.
import type { HostInfo } from '../../bridge/host-messages.ts';
import type { Row, Settings, SetupProblem } from '../../bridge/view.ts';
import type { StagedBases } from '../base/script-paths.ts';
import type { AgentState, ChatState } from './chat/state.ts';
import type { EditorState } from './editor/state.ts';

/**
 * What a feature can keep from happening while it has work in flight. Any hold keeps a chat awake.
 *
 * - `launch`: no agent starts.
 * - `queue`: no message goes out.
 * - `turn`: the chat counts as working, though no turn is running.
 * - `files`: a file change is not on record yet, so receipts and rewinds wait.
 * - `host`: an outdated host is not replaced.
 * - `attention`: nothing; the chat only goes on hearing events after it is put aside.
 */
export type Hold = 'launch' | 'queue' | 'turn' | 'files' | 'host' | 'attention';

/** Each is owned by one feature, which `shares` it. */
export interface Shared {
  settings: Settings;
  /** A newer release saved the settings file, so cautious ones are in force. */
  settingsAreNewer: boolean;
  /** What keeps the agent from running. */
  setup: SetupProblem | null;
  stagedBases: StagedBases;
  /** This chat's staged and waiting changes, each with the event at which it began. */
  unappliedScripts: { path: string; since: number }[];
  /** Scripts that a commit has changed, and Unity has not compiled yet. */
  unimportedScripts: string[];
}

export interface Facts extends Readonly<Omit<Shared, 'settingsAreNewer'>> {
  readonly chatId: string;
  /** The chat is the one that the page shows. */
  readonly isOpen: boolean;
  readonly seq: number;
  readonly now: number;
  readonly host: HostInfo;
  readonly editor: Readonly<
    Pick<
      EditorState,
      | 'link'
      | 'session'
      | 'facts'
      | 'lastCompile'
      | 'projectTools'
      | 'errorLog'
      | 'methods'
      | 'loading'
    >
  >;
  /** It is compiling or reloading, and that is still worth waiting for. */
  readonly editorBusy: boolean;
  readonly rows: readonly Row[];
  readonly takenUpAt: Readonly<ChatState['takenUpAt']>;
  readonly messageExtras: Readonly<ChatState['messageExtras']>;
  readonly sessionId: string | null;
  readonly permissionMode: string | null;
  /** This chat's. */
  readonly agent: Readonly<Pick<AgentState, 'phase' | 'handedOver'>> | null;
  readonly anyAgent: boolean;
  readonly inTurn: boolean;
  /** A card waits for the user. */
  readonly asking: boolean;
  /** A turn is running, or may be about to go on. */
  readonly working: boolean;
  /** The agent would take a message now, unless the queue is held. */
  readonly canSend: boolean;
  /** By any feature, for this chat or with `anywhere` for any. */
  isHeld(hold: Hold, where?: 'anywhere'): boolean;
}
