// Jobs and queries: what the Worker does outside the reducer.
import type { Queries, QueryArguments, QueryResult } from '../../bridge/queries.ts';
import type { HostAccess } from '../base/host-channel.ts';
import { editorOf } from '../core/editor/state.ts';
import type { Logs } from '../core/logs/logs.ts';
import { inChat, type Scope } from '../core/scope.ts';
import type { PageRecord } from '../kernel/records.ts';
import type { PendingJob } from '../kernel/state.ts';
import { stateOf } from './other-state.ts';
import { recordOfResult } from './records.ts';
import { summarize } from './view.ts';

const servicesOf = (scope: Scope, host: HostAccess, logs: Logs) => ({
  host,
  logs,
  errorLog: editorOf(scope).errorLog,
  tools: scope.features,
  agentFiles: scope.agent.files(scope, host),
  stateOf,
  layout: scope.features.layout,
});

export async function runJob(
  scope: Scope,
  job: PendingJob,
  host: HostAccess,
  logs: Logs,
): Promise<PageRecord> {
  const chat = Object.hasOwn(scope.state.chats, job.chat) ? inChat(scope, job.chat) : scope;
  const { part } = scope.features.job(job.kind);
  return recordOfResult(job, await part.run(job.input, servicesOf(chat, host, logs)));
}

export async function runQuery<Name extends keyof Queries>(
  scope: Scope,
  name: Name,
  args: QueryArguments<Name>,
  host: HostAccess,
  logs: Logs,
  superseded = new AbortController().signal,
): Promise<QueryResult<Name>> {
  const { feature, part: answer } = scope.features.query(name);
  const services = {
    ...servicesOf(scope, host, logs),
    superseded,
    summary: () => summarize(scope),
  };
  return answer(args, services, scope.contextOf(scope, feature));
}
