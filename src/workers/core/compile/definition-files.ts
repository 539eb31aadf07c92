// Reads one .asmdef or .asmref file as Unity does.
import { z } from 'zod';
import type { ScriptLayout } from '../../../bridge/editor-messages.ts';
import { parseObjectFile } from '../../base/parse-json.ts';

export type DefinitionFile = ScriptLayout['definitions'][number];

export const IS_DEFINITION = /\.(asmdef|asmref)$/i;
export const TEST_RUNNERS = ['UnityEngine.TestRunner', 'UnityEditor.TestRunner'];
export const NUNIT = 'nunit.framework.dll';

const orElse = <T>(schema: z.ZodType<T>, value: T) =>
  schema.nullish().transform((given) => given ?? value);
const text = orElse(z.string(), '');
const texts = orElse(z.array(z.string()), []);
const off = orElse(z.boolean(), false);

const Fields = z.object({
  name: text,
  references: texts,
  includePlatforms: texts,
  excludePlatforms: texts,
  allowUnsafeCode: off,
  overrideReferences: off,
  precompiledReferences: texts,
  autoReferenced: orElse(z.boolean(), true),
  defineConstraints: texts,
  versionDefines: orElse(z.array(z.object({ name: text, expression: text, define: text })), []),
  noEngineReferences: off,
  optionalUnityReferences: texts,
});

export interface Definition extends z.infer<typeof Fields> {
  path: string;
  guid: string | null;
}

/** An IL post-processor, for which Unity has rules of its own. */
export const isCodeGen = (name: string): boolean =>
  /^unity\.(.*\.)?(codegen|compiler)$/i.test(name);

export const guidIn = (meta: string | null): string | null =>
  /^guid: *(\w+)/m.exec(meta ?? '')?.[1]?.toLowerCase() ?? null;

function parse<T>(schema: z.ZodType<T>, json: string): T {
  const { data, error } = schema.safeParse(parseObjectFile(json));
  if (error) throw new Error(`"${error.issues[0]?.path.join('.')}" has a value of the wrong type.`);
  return data;
}

/** Throws with the cause. */
export function readDefinition({ path, text, meta }: DefinitionFile): Definition {
  const fields = parse(Fields, text);
  if (!fields.name) throw new Error('"name" is missing.');
  if (/["*/:<>?\\|\p{Cc}]/u.test(fields.name))
    throw new Error(`The name ${JSON.stringify(fields.name)} cannot be that of a file.`);
  const renamed = fields.references
    .filter((name) => /^Unity\.RenderPipelines\.Lightweight\.(Editor|Runtime)$/.test(name))
    .map((name) => name.replace('Lightweight', 'Universal'))
    .filter((name) => !fields.references.includes(name));
  const references = [...fields.references, ...renamed];
  const definition = { ...fields, references, path, guid: guidIn(meta) };
  if (fields.optionalUnityReferences.length === 0) return definition;
  // The old way to mark a test assembly.
  return {
    ...definition,
    autoReferenced: false,
    overrideReferences: true,
    references: [...references, ...TEST_RUNNERS],
    precompiledReferences: [...fields.precompiledReferences, NUNIT],
    defineConstraints: [...fields.defineConstraints, 'UNITY_INCLUDE_TESTS'],
  };
}

/** The name or GUID that an .asmref points to. Throws with the cause. */
export function readReference(file: DefinitionFile): string {
  const { reference } = parse(z.object({ reference: text }), file.text);
  if (!reference) throw new Error('"reference" is missing.');
  return reference;
}
