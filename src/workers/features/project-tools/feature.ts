// The tools that a project adds with the package's attribute. The panel knows nothing of what they do.
import { z } from 'zod';
import type { ProjectTool } from '../../../bridge/scene-edits.ts';
import { defineFeature } from '../../core/feature.ts';
import { defineTool, type UnityTool } from '../../core/tools/tool.ts';

const PREFIX = 'project_';

const TYPES = { string: z.string(), integer: z.int(), number: z.number(), boolean: z.boolean() };

function projectTool({ name, description, parameters }: ProjectTool): UnityTool {
  const shape = parameters.map(({ name, type, choices, required }) => {
    const schema = choices ? z.enum(choices) : TYPES[type];
    return [name, required ? schema : schema.optional()] as const;
  });
  return defineTool({
    name: PREFIX + name,
    description,
    arguments: z.strictObject(Object.fromEntries(shape)),
    reach: 'anything',
    method: 'projectTool',
    begin: (args) => ({ call: { name, arguments: args } }),
    // Even one that failed may have changed something.
    observe: () => ({ ranCommands: true }),
    reply: (text) => ({ text }),
  });
}

export const projectToolsFeature = defineFeature({
  name: 'projectTools',
  reportedTools: {
    offered: ({ editor }) => editor.projectTools.map(projectTool),
    // All project tools have the same reach and replies, so the name is enough to judge or answer a call.
    named: (name) =>
      name.startsWith(PREFIX)
        ? projectTool({ name: name.slice(PREFIX.length), description: '', parameters: [] })
        : undefined,
  },
});
