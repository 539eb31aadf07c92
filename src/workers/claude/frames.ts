// The parts of the CLI's output that the panel reads. Other frames, blocks and fields are skipped.
import { z } from 'zod';

const object = z.record(z.string(), z.unknown());
/** A field that may be absent, or of a form not known here, without the frame being lost. */
export const loose = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);
export const knownOnes = <T>(schema: z.ZodType<T>) =>
  z.array(loose(schema)).transform((items) => items.filter((item) => item !== undefined));

const Text = z.object({ type: z.literal('text'), text: z.string() });
export const Block = z.discriminatedUnion('type', [
  Text,
  z.object({ type: z.literal('thinking'), thinking: z.string().default('') }),
  z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: object }),
]);
export type Block = z.infer<typeof Block>;

export const Image = z.object({
  type: z.literal('image'),
  source: z.object({ media_type: z.string(), data: z.string() }),
});

export const ToolResult = z.object({
  type: z.literal('tool_result'),
  tool_use_id: z.string(),
  content: loose(z.union([z.string(), knownOnes(z.union([Text, Image]))])),
  is_error: loose(z.boolean()),
});

const Hunk = z.object({ oldStart: z.int(), newStart: z.int(), lines: z.array(z.string()) });

type ToolResult = z.infer<typeof ToolResult>;

export const resultText = ({ content = '' }: ToolResult): string =>
  typeof content === 'string'
    ? content
    : content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');

export const dataUrlOf = ({ source }: z.infer<typeof Image>): string =>
  `data:${source.media_type};base64,${source.data}`;

export const resultImages = ({ content }: ToolResult): string[] =>
  (Array.isArray(content) ? content : []).flatMap((part) =>
    part.type === 'image' ? dataUrlOf(part) : [],
  );

export const TaskStatus = z.enum(['pending', 'in_progress', 'completed']);
const task = { id: z.string(), subject: z.string() };

const ToolUseResult = z.object({
  filePath: loose(z.string()),
  structuredPatch: loose(z.array(Hunk)),
  task: loose(z.object(task)),
  tasks: loose(knownOnes(z.object({ ...task, status: TaskStatus }))),
  taskId: loose(z.string()),
  statusChange: loose(z.object({ to: TaskStatus.or(z.literal('deleted')) })),
});
export type ToolUseResult = z.infer<typeof ToolUseResult>;

const StreamEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message_start'), message: z.object({ id: z.string() }) }),
  z.object({ type: z.literal('content_block_start'), index: z.int(), content_block: Block }),
  z.object({
    type: z.literal('content_block_delta'),
    index: z.int(),
    delta: z.object({ text: loose(z.string()), thinking: loose(z.string()) }),
  }),
  z.object({ type: z.literal('message_stop') }),
]);

const RpcMessage = z.object({
  id: loose(z.union([z.string(), z.number()])),
  method: loose(z.string()),
  params: loose(object),
});

const ControlRequest = z.discriminatedUnion('subtype', [
  z.object({
    subtype: z.literal('can_use_tool'),
    tool_name: z.string(),
    input: object,
    tool_use_id: loose(z.string()),
    mcp_server: loose(z.object({ source: z.string() })),
    agent_id: loose(z.string()),
    permission_suggestions: loose(z.array(z.unknown())),
    decision_reason: loose(z.string()),
    decision_reason_type: loose(z.string()),
    requires_user_interaction: loose(z.boolean()),
    suppress_always_allow_rule: loose(z.boolean()),
    matched_ask_rule: z.unknown().optional(),
    classifier_approvable: z.unknown().optional(),
  }),
  z.object({ subtype: z.literal('hook_callback'), callback_id: z.string(), input: object }),
  z.object({ subtype: z.literal('mcp_message'), server_name: z.string(), message: RpcMessage }),
]);
export type ControlRequest<Subtype> = Extract<z.infer<typeof ControlRequest>, { subtype: Subtype }>;

const Account = z.object({
  tokenSource: loose(z.string()),
  apiKeySource: loose(z.string()),
  apiProvider: loose(z.string()),
  subscriptionType: loose(z.string()),
});
export type Account = z.infer<typeof Account>;

const Rule = z.object({ behavior: z.string(), source: z.string(), rule: z.string() });

const ResponseBody = z.object({
  account: loose(Account),
  current_permission_mode: loose(z.string()),
  /** The one sign of where the user's Claude folder is, which a variable may have moved. */
  user_output_styles_dir: loose(z.string()),
  state: loose(z.object({ rules: knownOnes(Rule) })),
  commands: loose(
    knownOnes(
      z.object({
        name: z.string(),
        description: z.string().catch(''),
        argumentHint: z.string().catch(''),
      }),
    ),
  ),
  models: loose(
    knownOnes(
      z.object({
        value: z.string(),
        displayName: z.string(),
        description: z.string().catch(''),
        resolvedModel: z.string().catch(''),
        supportedEffortLevels: z.array(z.string()).catch([]),
      }),
    ),
  ),
  model: loose(z.string()),
  mcpServers: loose(knownOnes(z.object({ name: z.string(), status: z.string() }))),
  session: loose(
    z.object({ total_cost_usd: z.number(), model_usage: loose(z.record(z.string(), object)) }),
  ),
  totalTokens: loose(z.number()),
  maxTokens: loose(z.number()),
});
export type ResponseBody = z.infer<typeof ResponseBody>;

/** Set on a subagent's frames. */
const parent_tool_use_id = loose(z.string());

export const Frame = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('control_request'),
    request_id: z.string(),
    // Even an unknown request needs an answer, or the CLI waits for ever.
    request: loose(ControlRequest),
  }),
  z.object({ type: z.literal('control_cancel_request'), request_id: z.string() }),
  z.object({
    type: z.literal('control_response'),
    response: z.object({
      request_id: z.string(),
      error: loose(z.string()),
      response: loose(ResponseBody),
    }),
  }),
  z.object({ type: z.literal('command_lifecycle'), command_uuid: z.string(), state: z.string() }),
  z.discriminatedUnion('subtype', [
    z.object({
      type: z.literal('system'),
      subtype: z.literal('init'),
      session_id: z.string(),
      model: loose(z.string()),
      permissionMode: loose(z.string()),
    }),
    z.object({
      type: z.literal('system'),
      subtype: z.literal('status'),
      permissionMode: loose(z.string()),
      status: loose(z.string().nullable()),
    }),
    z.object({
      type: z.literal('system'),
      subtype: z.literal('session_state_changed'),
      state: z.string(),
    }),
    z.object({
      type: z.literal('system'),
      subtype: z.literal('api_retry'),
      attempt: z.int(),
      max_retries: z.int(),
      error_status: loose(z.int()),
      retry_delay_ms: loose(z.number()),
    }),
    z.object({ type: z.literal('system'), subtype: z.literal('compact_boundary') }),
    z.object({
      type: z.literal('system'),
      subtype: z.literal('session_title_changed'),
      title: z.string(),
    }),
    z.object({
      type: z.literal('system'),
      subtype: z.literal('informational'),
      content: z.string(),
      level: loose(z.string()),
      tool_use_id: loose(z.string()),
    }),
    z.object({
      type: z.literal('system'),
      subtype: z.enum(['model_fallback', 'model_refusal_fallback']),
      content: loose(z.string()),
    }),
    z.object({
      type: z.literal('system'),
      subtype: z.literal('task_started'),
      task_id: z.string(),
      description: z.string(),
      tool_use_id: loose(z.string()),
      task_type: loose(z.string()),
      is_backgrounded: loose(z.boolean()),
    }),
    z.object({
      type: z.literal('system'),
      subtype: z.literal('task_notification'),
      tool_use_id: loose(z.string()),
      status: z.string(),
      summary: loose(z.string()),
    }),
  ]),
  z.object({ type: z.literal('conversation_reset') }),
  z.object({
    type: z.literal('rate_limit_event'),
    rate_limit_info: z.object({
      status: z.enum(['allowed', 'allowed_warning', 'rejected']),
      rateLimitType: loose(z.string()),
      utilization: loose(z.number()),
      /** In seconds since 1970. */
      resetsAt: loose(z.number()),
    }),
  }),
  z.object({
    type: z.literal('stream_event'),
    parent_tool_use_id,
    event: StreamEvent,
    abandoned_blocks: loose(z.object({ from_block_index: z.int() })),
  }),
  z.object({
    type: z.literal('assistant'),
    parent_tool_use_id,
    message: z.object({ id: z.string(), content: knownOnes(Block) }),
    error: loose(z.string()),
  }),
  z.object({
    type: z.literal('user'),
    parent_tool_use_id,
    message: z.object({ content: knownOnes(ToolResult) }),
    tool_use_result: loose(ToolUseResult),
    tool_result_meta: loose(
      knownOnes(
        z.object({ id: z.string(), permission_decision: z.object({ decision: z.string() }) }),
      ),
    ),
  }),
  z.object({
    type: z.literal('result'),
    is_error: loose(z.boolean()),
    terminal_reason: loose(z.string()),
    api_error_status: loose(z.int()),
    result: loose(z.string()),
    errors: loose(z.array(z.string())),
    total_cost_usd: loose(z.number()),
    modelUsage: loose(z.record(z.string(), object)),
  }),
]);
export type Frame = z.infer<typeof Frame>;
export type FrameOf<Type> = Extract<Frame, { type: Type }>;
