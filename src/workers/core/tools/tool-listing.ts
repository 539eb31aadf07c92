// A tool, as the model is told of it.
import { z } from 'zod';
import type { UnityTool } from './tool.ts';

const isEmpty = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && Object.keys(value).length === 0;

/** The manual lists these, but a model assumes them, and a call that breaks a limit is told so. */
function dropTheObvious(schema: z.core.JSONSchema.BaseSchema): void {
  if (schema.minimum === 0) delete schema.minimum;
  if (schema.minItems === 1) delete schema.minItems;
  if (schema.default === 0 || schema.default === false) delete schema.default;
}

/** Without what only costs the model tokens. */
export function inputSchemaOf(tool: UnityTool, forModel = false): z.core.JSONSchema.BaseSchema {
  const schema = z.toJSONSchema(tool.arguments, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      delete jsonSchema.minLength;
      if (isEmpty(jsonSchema.default)) delete jsonSchema.default;
      if (forModel) dropTheObvious(jsonSchema);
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
  inputSchema: inputSchemaOf(tool, true),
  // In MCP a tool without this hint is not read-only.
  ...(tool.reach === 'nothing' && { annotations: { readOnlyHint: true } }),
  // Otherwise the model must search for the tool before it can use it.
  _meta: { 'anthropic/alwaysLoad': true },
});
