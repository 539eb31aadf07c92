import type { AssemblyPlan } from '../../../bridge/editor-messages.ts';
import type { ValueReport } from '../../../bridge/stored-values.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import type { BuiltAssembly, ScriptChanges } from '../compile/changes.ts';

export interface CheckedChanges {
  changes: ScriptChanges;
  plan: AssemblyPlan;
  built: BuiltAssembly[];
}

/** Undefined when there is nothing to say. Never rejects. */
export const findLosses: (
  checked: CheckedChanges,
  host: HostAccess,
) => Promise<ValueReport | undefined> = () => Promise.resolve(undefined);
