// A tool, as the model is told of it.
import { z } from 'zod';
import type { UnityTool } from './tool.ts';

/** Without what only costs the model tokens. */
export function inputSchemaOf(tool: UnityTool): z.core.JSONSchema.BaseSchema {
  const schema = z.toJSONSchema(tool.arguments, {
    io: 'input',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      delete jsonSchema.minLength;
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  delete schema.$schema;
  return schema;
}

export const describeTool = (tool: UnityTool): object => ({
  name: tool.name,
  description: tool.description,
  inputSchema: inputSchemaOf(tool),
  annotations: { readOnlyHint: tool.reach === 'nothing' },
  // Otherwise the model must search for the tool before it can use it.
  _meta: { 'anthropic/alwaysLoad': true },
});
