// What a project's earlier folder has in the panel's care, and the copying of it. The originals stay.
import { z } from 'zod';
import { MirroredDraft } from '../../../bridge/page-messages.ts';
import {
  FIRST_CONVERSATION_ID,
  MAX_INSTRUCTIONS_LENGTH,
  type Settings,
} from '../../../bridge/view.ts';
import { stateFile } from '../../base/blobs.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { NewerDataError, refuseNewer } from '../../base/newer-data.ts';
import { parseKnown } from '../../base/parse-json.ts';
import { readLines } from '../../base/read-file.ts';
import { bringStaging } from '../../base/staging-folder.ts';
import { Snapshot, toSnapshot } from '../../kernel/snapshot-format.ts';
import type { State } from '../../kernel/state.ts';
import { allChats, chatOf } from '../chat/state.ts';
import type { Services } from '../services.ts';
import { loadSettings, saveSettings } from '../settings/settings-file.ts';
import { DEFAULT_SETTINGS, StoredLoadedSettings } from '../settings/settings.ts';
import { hostAt, type Origin } from './known-projects.ts';

const DRAFTS_VERSION = 1;
/**
 * These settings say what may happen without asking. They are not brought along, since a copy may be someone else's.
 */
const ASKED_AGAIN: (keyof Settings)[] = ['autoApprove', 'scriptGate'];

const StoredDrafts = z.object({ version: z.int(), drafts: z.array(MirroredDraft).catch([]) });
const BlankDraft = z.object({ text: z.literal(''), attachments: z.tuple([]).optional() });

export const Belongings = z.object({
  state: Snapshot,
  /** The new folder, past any link. */
  realPath: z.string(),
  /** Maps old session ids to new ones. Copies need new ids, since the CLI may file both folders under one name. */
  sessions: z.record(z.string(), z.string()),
  /** The chats that have a draft. */
  drafted: z.array(z.string()),
  settings: StoredLoadedSettings.nullable(),
});
export type Belongings = z.infer<typeof Belongings>;

/** Every project has a first chat. The ids of the others are unique. */
export const broughtId = ({ key }: Origin, chat: string): string =>
  chat === FIRST_CONVERSATION_ID ? `${chat}-of-${key}` : chat;

export const hasMessages = (state: State, chatId: string): boolean =>
  chatOf({ state, chatId }).rows.some(({ kind }) => kind === 'user');

async function draftsOf(old: HostAccess): Promise<MirroredDraft[]> {
  const [text = ''] = await readLines(old, stateFile(old, 'drafts.json'));
  const stored = parseKnown(StoredDrafts, text);
  refuseNewer(stored?.version, DRAFTS_VERSION);
  return stored?.drafts.filter(({ body }) => !parseKnown(BlankDraft, body)) ?? [];
}

/** The settings that the user had chosen in the earlier folder. */
async function settingsOf(old: HostAccess): Promise<Partial<Settings>> {
  const { settings, isNewer } = await loadSettings(old);
  if (isNewer) throw new NewerDataError('settings.json');
  const keys = Object.keys(settings) as (keyof Settings)[];
  const chosen = keys.filter(
    (key) => settings[key] !== DEFAULT_SETTINGS[key] && !ASKED_AGAIN.includes(key),
  );
  return Object.fromEntries(chosen.map((key) => [key, settings[key]]));
}

export async function hasBelongings(origin: Origin, services: Services): Promise<boolean> {
  const old = hostAt(services.host, origin);
  const state = await services.stateOf(old);
  return (
    Object.keys(state.chats).some((chat) => hasMessages(state, chat)) ||
    (await draftsOf(old)).length > 0 ||
    Object.keys(await settingsOf(old)).length > 0
  );
}

/** What has been set here already stays, and two sets of instructions are joined if they fit. */
async function bringSettings(host: HostAccess, chosen: Partial<Settings>) {
  const { settings } = await loadSettings(host);
  const keys = Object.keys(chosen) as (keyof Settings)[];
  const unset = keys.filter((key) => settings[key] === DEFAULT_SETTINGS[key]);
  const change: Partial<Settings> = Object.fromEntries(unset.map((key) => [key, chosen[key]]));
  if (chosen.instructions && !settings.instructions.includes(chosen.instructions)) {
    change.instructions = [chosen.instructions, settings.instructions].filter(Boolean).join('\n\n');
    if (change.instructions.length > MAX_INSTRUCTIONS_LENGTH)
      throw new Error(
        `Together, the instructions have over ${MAX_INSTRUCTIONS_LENGTH} characters.`,
      );
  }
  return keys.length === 0 ? null : saveSettings(host, change);
}

/** It reads all before it writes, and each step is safe to repeat. */
export async function bring(origin: Origin, services: Services): Promise<Belongings> {
  const { host, agentFiles } = services;
  const old = hostAt(host, origin);
  const [state, drafts, chosen] = [
    await services.stateOf(old),
    await draftsOf(old),
    await settingsOf(old),
  ];
  const { path: realPath } = await host.request('resolvePath', { path: host.info.projectPath });
  const copies = await agentFiles.bringSessions(old);
  await host.request('copyFiles', { from: stateFile(old, 'blobs'), to: stateFile(host, 'blobs') });
  await bringStaging(host, old, Object.keys(state.chats), (chat) => broughtId(origin, chat));
  const settings = await bringSettings(host, chosen);
  const renamed = drafts.map((draft) => ({ ...draft, key: broughtId(origin, draft.key) }));
  await host.request('addDrafts', { drafts: renamed });
  const used = allChats({ state }).map(({ sessionId }) => sessionId);
  return {
    state: { ...toSnapshot(state, services.layout), outbox: [] },
    realPath,
    sessions: Object.fromEntries(Object.entries(copies).filter(([id]) => used.includes(id))),
    drafted: drafts.map(({ key }) => key),
    settings,
  };
}
