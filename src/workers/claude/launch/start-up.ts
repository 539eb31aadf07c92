// How the CLI is started: its arguments, its environment and the first request.
import type { Settings } from '../../../bridge/view.ts';
import { MCP_SERVER_NAME } from '../../core/tools/tool-names.ts';
import type { Account } from '../frames.ts';
import { modeArguments, settingsArguments } from './permission-arguments.ts';
import type { Restrictions } from './project-commands.ts';
import { systemPromptAddition } from './system-prompt.ts';

export const INITIALIZE_ID = 'initialize';
export const TOOL_HOOK = 'tool';
export const CONFIG_HOOK = 'config';
export const STOP_HOOK = 'stop';

export const CLI_ENVIRONMENT = {
  CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1',
  CLAUDE_CODE_ENABLE_TODO_TOOLS: '1',
};

/** The result of each edit has the whole file as it was. */
export const UNREAD_FIELDS = ['tool_use_result.originalFile'];

type ChatToRun = Record<
  'sessionId' | 'resumeAt' | 'permissionMode' | 'chosenMode' | 'chosenModel' | 'chosenEffort',
  string | null
>;

export function cliArguments(
  { sessionId, resumeAt, permissionMode, chosenMode, chosenModel, chosenEffort }: ChatToRun,
  skipped: Restrictions | null,
  settings: Settings,
  surroundings = '',
): string[] {
  return [
    ...['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'],
    ...[
      '--include-partial-messages',
      '--forward-subagent-text',
      '--permission-prompt-tool',
      'stdio',
    ],
    ...['--append-system-prompt', systemPromptAddition(settings, surroundings)],
    // Otherwise a resumed chat goes on with the prompt of its first request.
    ...['--system-prompt-snapshot', 'off'],
    ...settingsArguments(skipped),
    ...(sessionId === null ? [] : [`--resume=${sessionId}`]),
    // A fork, so that what was rewound can still be found in the history.
    ...(sessionId && resumeAt ? [`--resume-session-at=${resumeAt}`, '--fork-session'] : []),
    ...(chosenModel ? [`--model=${chosenModel}`] : []),
    ...(chosenEffort ? [`--effort=${chosenEffort}`] : []),
    ...modeArguments(permissionMode, chosenMode),
  ];
}

/** With `onFailure: "block"`, a CLI that has lost its panel starts no tool and loads no new hook. */
export const INITIALIZE_REQUEST = {
  subtype: 'initialize',
  sdkMcpServers: [MCP_SERVER_NAME],
  hooks: {
    PreToolUse: [{ hookCallbackIds: [TOOL_HOOK], onFailure: 'block' }],
    ConfigChange: [{ hookCallbackIds: [CONFIG_HOOK], onFailure: 'block' }],
    Stop: [{ hookCallbackIds: [STOP_HOOK] }],
  },
};

/** Only a plain "nothing" counts: a cloud provider's sign-in is not visible from here. */
export const isSignedOut = (account: Account = {}): boolean =>
  account.tokenSource === 'none' &&
  account.apiProvider === 'firstParty' &&
  !account.apiKeySource &&
  !account.subscriptionType;
