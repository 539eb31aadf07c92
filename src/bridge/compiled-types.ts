// What a DLL declares, as the host reads it from the metadata. Nothing here knows Unity's rules.
import { z } from 'zod';

/**
 * `name` is a full name, with `+` before a nested type. Otherwise it is `[]`, `[,]`, `&` or `*` around its
 * one argument, or `!0` for the declaring type's first parameter. Those and primitives have no assembly.
 */
export const TypeUse = z.object({
  name: z.string(),
  assembly: z.string(),
  get arguments() {
    return z.array(TypeUse);
  },
});
export type TypeUse = z.infer<typeof TypeUse>;

/**
 * Of .NET's own attributes, only [Flags] is listed. `arguments` ends before the first one that is neither a
 * string nor a boolean.
 */
const attributes = z.array(
  z.object({ name: z.string(), arguments: z.array(z.string().nullable()) }),
);

export const CompiledField = z.object({
  name: z.string(),
  type: TypeUse,
  isPublic: z.boolean(),
  isStatic: z.boolean(),
  isReadOnly: z.boolean(),
  isNonSerialized: z.boolean(),
  /** The value of a constant that is a whole number, such as an enum's member. */
  constant: z.string().nullable(),
  attributes,
});
export type CompiledField = z.infer<typeof CompiledField>;

export const CompiledMethod = z.object({
  name: z.string(),
  isPublic: z.boolean(),
  returns: z.string(),
  parameters: z.array(TypeUse),
});
export type CompiledMethod = z.infer<typeof CompiledMethod>;

export const CompiledType = z.object({
  name: z.string(),
  assembly: z.string(),
  base: TypeUse.nullable(),
  interfaces: z.array(TypeUse),
  isAbstract: z.boolean(),
  isGeneric: z.boolean(),
  isSerializable: z.boolean(),
  attributes,
  fields: z.array(CompiledField),
  /** Constructors are left out. */
  methods: z.array(CompiledMethod),
});
export type CompiledType = z.infer<typeof CompiledType>;
