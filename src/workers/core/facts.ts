// What any feature may read. It changes none of it.
import type { HostInfo } from '../../bridge/host-messages.ts';
import type { Row, Settings, SetupProblem } from '../../bridge/view.ts';
import type { StagedBases } from '../base/script-paths.ts';
import type { AgentState, ChatState } from './chat/state.ts';
import type { EditorState } from './editor/state.ts';

/**
 * What a feature can keep from happening while it has work in flight. Any hold keeps a chat awake.
 *
 * - `launch`: the chat's agent does not start.
 * - `queue`: no message goes out.
 * - `turn`: the chat counts as working, though no turn is running.
 * - `files`: a file change is not on record yet, so receipts and rewinds wait.
 * - `editor`: no other chat changes the editor. Take it only while `editorTaken` is false.
 * - `queuesForEditor`: nothing; the chat shows that it waits for that.
 * - `host`: an outdated host is not replaced.
 * - `attention`: nothing; the chat only goes on hearing events after it is put aside.
 */
export type Hold =
  'launch' | 'queue' | 'turn' | 'files' | 'editor' | 'queuesForEditor' | 'host' | 'attention';

/** Each is owned by one feature, which `shares` it. */
export interface Shared {
  settings: Settings;
  /** A newer release saved the settings file, so cautious ones are in force. */
  settingsAreNewer: boolean;
  /** What keeps the agent from running. */
  setup: SetupProblem | null;
  stagedBases: StagedBases;
  stagingLane: { lane: number; sharesStaging: boolean };
  /** This chat's staged and waiting changes, each with the event at which it began. */
  unappliedScripts: { path: string; since: number }[];
  /** Scripts that a commit has changed, and Unity has not compiled yet. */
  unimportedScripts: string[];
  /** This chat has an approved commit that has yet to move, or that Unity has yet to be asked to compile. */
  commitPending: boolean;
  /** This chat has changed scripts in the project, and Unity has yet to be asked to compile them. */
  compileOwed: boolean;
  /** This chat's commits and compiles that were answered without an error, though they have loaded no scripts. */
  unloadedCalls: string[];
}

export interface Facts extends Readonly<
  Omit<Shared, 'settingsAreNewer' | 'commitPending' | 'compileOwed' | 'unloadedCalls'>
> {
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
  /** Another chat has the editor, or is ahead of this one in the line for it. */
  readonly editorTaken: boolean;
  readonly rows: readonly Row[];
  readonly takenUpAt: Readonly<ChatState['takenUpAt']>;
  readonly messageExtras: Readonly<ChatState['messageExtras']>;
  readonly sessionId: string | null;
  /** `title` is the one that the user gave this chat. `titles` has those of all the panel's chats, by session. */
  readonly title: string | null;
  readonly titles: ReadonlyMap<string, string>;
  readonly permissionMode: string | null;
  /** This chat's agent, if it has one. */
  readonly agent: Readonly<Pick<AgentState, 'phase' | 'handedOver'>> | null;
  readonly inTurn: boolean;
  /** A card waits for the user. */
  readonly asking: boolean;
  /** A turn is running, or may be about to go on. */
  readonly working: boolean;
  readonly anyWorking: boolean;
  /** The agent would take a message now, unless the queue is held. */
  readonly canSend: boolean;
  /** Whether any feature has this hold for this chat. */
  isHeld(hold: Hold): boolean;
}
