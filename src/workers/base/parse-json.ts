import type { ZodType } from 'zod';

/** Null for text that is not JSON, or not of the schema: receivers skip what they do not know. */
export function parseKnown<T>(schema: ZodType<T>, text: string): T | null {
  try {
    return schema.safeParse(JSON.parse(text)).data ?? null;
  } catch {
    return null;
  }
}

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Reads a settings file, which may be blank. Throws with the cause. */
export function parseObjectFile(text: string): JsonObject {
  const value: unknown = JSON.parse(text.trim() || '{}');
  if (!isObject(value)) throw new Error('Not a JSON object');
  return value;
}

export const errorText = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
