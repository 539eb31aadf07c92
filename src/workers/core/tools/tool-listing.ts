// A tool, as the model is told of it.
import { z } from 'zod';
import type { UnityTool } from './tool.ts';

const isEmpty = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && Object.keys(value).length === 0;

/** Without what only costs the model tokens. */
export function inputSchemaOf(tool: UnityTool): z.core.JSONSchema.BaseSchema {
  const schema = z.toJSONSchema(tool.arguments, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      delete jsonSchema.minLength;
      if (isEmpty(jsonSchema.default)) delete jsonSchema.default;
      if (jsonSchema.additionalProperties === false || isEmpty(jsonSchema.additionalProperties))
        delete jsonSchema.additionalProperties;
    },
  });
  delete schema.$schema;
  return schema;
}

export const describeTool = (tool: UnityTool): object => ({
  name: tool.name,
  description: tool.description,
  inputSchema: inputSchemaOf(tool),
  // In MCP a tool without this hint is not read-only.
  ...(tool.reach === 'nothing' && { annotations: { readOnlyHint: true } }),
  // Otherwise the model must search for the tool before it can use it.
  _meta: { 'anthropic/alwaysLoad': true },
});
