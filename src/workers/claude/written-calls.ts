// Tells the core which calls that can change something each message of the model's holds.
import type { JsonObject } from '../base/parse-json.ts';
import { namesScript } from '../base/script-paths.ts';
import type { Scope } from '../core/scope.ts';
import { FILE_TOOLS, SHELL_TOOLS } from '../core/tools/agent-tools.ts';
import { sequenceFor } from '../core/tools/sequence.ts';
import { unityToolOf } from '../core/tools/tool-names.ts';
import { reachOfCall } from '../core/tools/tool.ts';
import type { FrameOf } from './frames.ts';
import { sessionOf } from './state.ts';

/** The CLI enforces the rule. This only keeps a card from promising what the rule would then stop. */
function hasRuleAgainst(scope: Scope, tool: string): boolean {
  const { rules, rulesFromFiles } = sessionOf(scope);
  const names = (rule: string): boolean =>
    rule.endsWith('*') ? tool.startsWith(rule.slice(0, -1)) : `${tool}__`.startsWith(`${rule}__`);
  return [...rules, ...(rulesFromFiles ?? [])].some(
    ({ behavior, rule }) => behavior !== 'allow' && names(rule.trim()),
  );
}

const editsScript = ({ host }: Scope, { file_path: path }: JsonObject): boolean =>
  typeof path === 'string' && namesScript(path, host);

export function noteWrittenCalls(scope: Scope, frame: FrameOf<'assistant'>): void {
  const { message, parent_tool_use_id: author = '' } = frame;
  for (const block of message.content) {
    if (block.type !== 'tool_use') continue;
    const { id, name, input } = block;
    const { calls } = sequenceFor(scope, author, message.id);
    const tool = unityToolOf(scope.features, name);
    const reach = tool ? reachOfCall(tool, input) : 'anything';
    if (tool && reach !== 'nothing')
      calls.push({ id, tool: tool.name, reach, input, isRuled: hasRuleAgainst(scope, name) });
    else if ([...FILE_TOOLS, ...SHELL_TOOLS].includes(name))
      calls.push({
        id,
        tool: name,
        reach,
        input: {},
        isRuled: false,
        editsScript: editsScript(scope, input),
      });
  }
}
