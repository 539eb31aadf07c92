// Which files the script gate covers. Paths here are relative to the project, with forward slashes.
import { z } from 'zod';
import type { AskReason } from '../../bridge/cards.ts';
import type { HostInfo } from '../../bridge/host-messages.ts';
import { displayPath } from './paths.ts';

export const STAGING_FOLDER = 'UapStaging';

// Letter case is ignored on every system, so that no spelling gets past.
const SCRIPT = /^(assets|packages\/[^/]+)\/.*\.(cs|asmdef|asmref|rsp)$/is;
const OTHER_CODE =
  /^(packages\/(manifest|packages-lock|[^/]+\/package)\.json$|(assets|packages)\/.*\.(dll|so|dylib|bundle)(\/|$)|library\/(packagecache|scriptassemblies)(\/|$))/is;
const CLAUDE_SETTINGS = /(^|\/)(\.claude\/settings(\.local)?|\.mcp|\.claude)\.json$/i;

/** The path with its first folder as Unity spells it. Null unless Unity compiles the file, or its compiler reads it. */
export function gatedScript(path: string): string | null {
  return SCRIPT.test(path)
    ? path.replace(/^assets/i, 'Assets').replace(/^packages/i, 'Packages')
    : null;
}

/** Chats that run together stage in a lane each. The first is the staging folder itself. */
export const laneFolder = (lane: number): string =>
  lane === 0 ? STAGING_FOLDER : `${STAGING_FOLDER}/chat-${lane + 1}`;

export const stagedPathOf = (path: string, lane: number): string => `${laneFolder(lane)}/${path}`;

const IN_STAGING = new RegExp(`^${STAGING_FOLDER}(?:/chat-([2-9]|[1-9]\\d))?(?:/(.*))?$`, 'is');

/** The lane that a path lies in. Null outside the staging folder. */
export function laneAt(path: string): number | null {
  const match = IN_STAGING.exec(path);
  return match && Number(match[1] ?? 1) - 1;
}

/** The script whose staged copy this is. */
export const scriptStagedAt = (path: string): string | null =>
  gatedScript(IN_STAGING.exec(path)?.[2] ?? '');

/** For people, who know a staged copy by its script's path. */
export function shownPath(path: string, host: HostInfo): string {
  const shown = displayPath(path, host);
  return scriptStagedAt(shown) ?? shown;
}

/** Whether a file tool's path, relative or absolute, is that of a script or of its staged copy. */
export const namesScript = (path: string, host: HostInfo): boolean =>
  gatedScript(shownPath(path, host)) !== null;

/** Why a write here needs a card. The path may also be absolute. */
export function askCauseOf(path: string): AskReason['cause'] | null {
  if (CLAUDE_SETTINGS.test(path)) return 'claudeSettings';
  return OTHER_CODE.test(path) ? 'getsCodeIntoUnity' : null;
}

/** Unity skips hidden names and those that end in a tilde. */
export const isIgnoredByUnity = (path: string): boolean => /(^|\/)\.|~\//.test(path);

/**
 * By the script's own path: the SHA-256 that it had when its staged copy was begun, or null if it did
 * not exist. Where that has changed, a commit merges.
 */
export const StagedBases = z.record(z.string(), z.string().nullable());
export type StagedBases = z.infer<typeof StagedBases>;
