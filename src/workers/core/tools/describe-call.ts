import type { ToolCard } from '../../../bridge/cards.ts';
import type { HostInfo } from '../../../bridge/host-messages.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { shownPath } from '../../base/script-paths.ts';
import type { ToolFinder } from '../feature.ts';
import { unityToolOf } from './tool-names.ts';

const PATHS = ['file_path', 'notebook_path'];
/** For a tool that does not say how it is read: the first of these arguments that a call has. */
const SUBJECTS = [
  ...PATHS,
  'command',
  'pattern',
  'url',
  'query',
  'skill',
  'description',
  'action',
  'view',
  'mode',
];

export function describeCall(
  name: string,
  input: JsonObject,
  host: HostInfo,
  tools: ToolFinder,
): Pick<ToolCard, 'tool' | 'subject' | 'fields'> {
  const fields = Object.entries(input).map(([name, value]) => ({
    name,
    value: typeof value === 'string' ? value : JSON.stringify(value, null, 2),
  }));
  const own = unityToolOf(tools, name);
  const [main] = SUBJECTS.flatMap((key) => fields.filter((field) => field.name === key));
  const usual = main && PATHS.includes(main.name) ? shownPath(main.value, host) : main?.value;
  return {
    tool: own?.name ?? name,
    subject: oneLine(own?.subject?.(input) ?? usual ?? ''),
    fields,
  };
}

function oneLine(text: string): string {
  const whole = text.trim();
  const start = /^.{0,200}/u.exec(whole)?.[0] ?? '';
  return start === whole ? start : `${start}…`;
}
