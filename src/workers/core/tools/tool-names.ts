import type { ToolFinder } from '../feature.ts';
import type { UnityTool } from './tool.ts';

export const MCP_SERVER_NAME = 'unity';
const AGENT_PREFIX = `mcp__${MCP_SERVER_NAME}__`;

/** By the name that the agent gives it. */
export const unityToolOf = (tools: ToolFinder, agentName: string): UnityTool | undefined =>
  agentName.startsWith(AGENT_PREFIX) ? tools.find(agentName.slice(AGENT_PREFIX.length)) : undefined;
