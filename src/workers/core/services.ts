// What jobs and queries work with. The reducer has none of it.
import type { HistoryEntry } from '../../bridge/queries.ts';
import type { Row } from '../../bridge/view.ts';
import type { HostAccess } from '../base/host-channel.ts';
import type { PermissionRule } from '../base/path-rules.ts';
import type { Layout } from '../kernel/slices.ts';
import type { State } from '../kernel/state.ts';
import type { ErrorLog } from './logs/error-log.ts';
import type { Logs } from './logs/logs.ts';

/** The agent's own files. Each method rejects with its cause. */
export interface AgentFiles {
  /** Where the agent keeps the user's own settings. Null before its first launch. */
  userFolder: string | null;
  /** The permission rules in force. */
  rules(): Promise<PermissionRule[]>;
  history(search: string, signal: AbortSignal): Promise<Omit<HistoryEntry, 'current'>[]>;
  /** A stored conversation, as the panel would have shown it. */
  rowsOf(sessionId: string): Promise<Row[]>;
  /** The name that the user gave it, if any. */
  titleOf(sessionId: string): Promise<string | null>;
  /** Which of these messages the conversation's transcript has. */
  savedOf(sessionId: string | null, messages: string[]): Promise<string[]>;
  /** The conversation that has one of these messages. `orLatest` falls back on the last that a panel held. */
  sessionWith(messages: string[], orLatest: boolean): Promise<string | null>;
  /** Gives this project a copy of each conversation of another folder. From each old id to its new one. */
  bringSessions(from: HostAccess): Promise<Record<string, string>>;
  /** The place in the transcript before a message, or null if that was the first. */
  placeBefore(sessionId: string, message: string): Promise<string | null>;
}

export type RuleSource = Pick<AgentFiles, 'rules'>;

export interface Services {
  host: HostAccess;
  logs: Logs;
  /** As it was when the work began. */
  errorLog: ErrorLog;
  agentFiles: AgentFiles;
  /** Another folder's state as an update would leave it, with nothing in flight. */
  stateOf(other: HostAccess): Promise<State>;
  layout: Layout;
}
