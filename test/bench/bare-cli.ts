// The pinned CLI with no panel: every request is answered at once, on its pipe.
import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PINNED_CLI } from '../../scripts/repository.ts';
import { REGISTRY } from '../../src/workers/app/features.ts';
import { INITIALIZE_REQUEST, cliArguments } from '../../src/workers/claude/launch/start-up.ts';
import { DEFAULT_SETTINGS } from '../../src/workers/core/settings/settings.ts';
import { inputSchemaOf } from '../../src/workers/core/tools/tool-listing.ts';
import { scratch } from '../e2e/support/sandbox.ts';
import { startMessagesApi } from '../sandbox/model/messages-api.ts';
import { readTurn } from '../sandbox/model/turn.ts';
import { isolatedEnvironment } from '../sandbox/workspace.ts';

const MCP_RESULTS = {
  initialize: {
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'bare', version: '1' },
  },
  'tools/list': {
    tools: REGISTRY.builtInTools.map((tool) => ({
      name: tool.name,
      description: tool.description,
      inputSchema: inputSchemaOf(tool, true),
      _meta: { 'anthropic/alwaysLoad': true },
    })),
  },
  'tools/call': { content: [{ type: 'text', text: 'The Game view renders at 1920x1080.' }] },
};

function answerTo({ subtype, message }) {
  if (subtype === 'mcp_message')
    return {
      mcp_response: {
        jsonrpc: '2.0',
        id: message.id ?? 0,
        result: MCP_RESULTS[message.method] ?? {},
      },
    };
  return subtype === 'can_use_tool' ? { behavior: 'allow' } : {};
}

export async function runBareTurn(script, prompt) {
  const api = await startMessagesApi((request) => script(readTurn(request)));
  const home = mkdtempSync(join(scratch, 'bare-'));
  const args = cliArguments({ sessionId: null }, null, DEFAULT_SETTINGS);
  const cli = spawn(PINNED_CLI, args, {
    cwd: home,
    env: isolatedEnvironment({ home, state: home }, api.url),
  });
  const write = (message) => cli.stdin.write(`${JSON.stringify(message)}\n`);
  write({ type: 'control_request', request_id: 'first', request: INITIALIZE_REQUEST });
  for await (const line of createInterface({ input: cli.stdout })) {
    const { type, request_id, request } = JSON.parse(line);
    if (type === 'control_response')
      write({ type: 'user', message: { role: 'user', content: prompt } });
    if (type === 'control_request')
      write({
        type: 'control_response',
        response: { subtype: 'success', request_id, response: answerTo(request) },
      });
    if (type === 'result') break;
  }
  cli.kill();
  api.close();
}
