// Finds this project's conversations among the CLI's transcripts.
import { z } from 'zod';
import type { HistoryEntry } from '../../../bridge/queries.ts';
import { sha256 } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { parseKnown } from '../../base/parse-json.ts';
import { comparable, resolvePath } from '../../base/paths.ts';
import { readFile } from '../../base/read-file.ts';
import { titleOf } from '../../core/chat/message-text.ts';
import type { SettingsFiles } from '../grants.ts';
import { attachmentsOf, messageIdOf, parseEntries, textOf, type Entry } from './transcript-rows.ts';

const MAX_FILES = 20_000;
const MAX_NAME_LENGTH = 200;
const OPENING_ROWS = 12;
const SEARCHED_ROWS = 30;
const AT_ONCE = 16;
const LATEST_FILES = 20;
const SESSION_FILE = /^([\w-]+)\.jsonl$/;
const Named = z.object({ customTitle: z.string() });
const rowsOf = (type: string): string[] => [`"type":"${type}"`, `"type": "${type}"`];

/** The CLI's name for a project's folder. Japanese names of equal length get the same one. */
export function folderNameOf(cwd: string): string {
  const name = cwd.replace(/[^A-Za-z0-9]/g, '-');
  if (name.length <= MAX_NAME_LENGTH) return name;
  const hash = cwd
    .split('')
    .reduce((sum, unit) => (Math.imul(sum, 31) + unit.charCodeAt(0)) | 0, 0);
  return `${name.slice(0, MAX_NAME_LENGTH)}-${Math.abs(hash).toString(36)}`;
}

interface Stored {
  sessionId: string;
  path: string;
  modifiedAt: number;
}

export class Transcripts {
  private constructor(
    private readonly host: HostAccess,
    private readonly cwds: string[],
    private readonly stored: Stored[],
    private readonly projects: string,
  ) {}

  static async open(host: HostAccess, files: SettingsFiles | null): Promise<Transcripts> {
    const { path: real } = await host.request('resolvePath', { path: host.info.projectPath });
    const cwds = [
      ...new Set([real, host.info.projectPath].flatMap((cwd) => [cwd, cwd.normalize()])),
    ];
    const projects = resolvePath(
      `${files?.userSettings ?? '~/.claude/settings.json'}/../projects`,
      host.info,
    );
    const listings = [...new Set(cwds.map(folderNameOf))].map(async (name) => {
      const folder = `${projects}/${name}`;
      const listing = await host.request('listFiles', {
        path: folder,
        max: MAX_FILES,
        shallow: true,
      });
      return listing.files.flatMap(({ path, modifiedAt }) => {
        const sessionId = SESSION_FILE.exec(path)?.[1];
        return sessionId ? [{ sessionId, path: `${folder}/${path}`, modifiedAt }] : [];
      });
    });
    return new Transcripts(
      host,
      cwds,
      (await Promise.all(listings)).flat().sort((a, b) => b.modifiedAt - a.modifiedAt),
      projects,
    );
  }

  /** It reads only the first rows of each, and for a search the host picks out the rows that match. */
  async list(search: string, signal?: AbortSignal): Promise<Omit<HistoryEntry, 'current'>[]> {
    const found = [];
    for (let start = 0; start < this.stored.length; start += AT_ONCE) {
      signal?.throwIfAborted();
      const some = this.stored
        .slice(start, start + AT_ONCE)
        .map((file) => this.describe(file, search.trim()));
      // One that cannot be read, or has just been removed, must not hide the others.
      for (const result of await Promise.allSettled(some))
        if (result.status === 'fulfilled' && result.value) found.push(result.value);
    }
    return found;
  }

  async read(sessionId: string): Promise<Entry[]> {
    const file = this.stored.find((one) => one.sessionId === sessionId);
    if (!file) throw new Error(`Claude Code has no transcript of the conversation ${sessionId}.`);
    return this.rows(file, ['"uuid"'], Number.MAX_SAFE_INTEGER);
  }

  /** Which of these messages the conversation's transcript has. */
  async savedOf(sessionId: string | null, messages: string[]): Promise<string[]> {
    const file = this.stored.find((one) => one.sessionId === sessionId);
    const entries = file ? await this.rows(file, messages, Number.MAX_SAFE_INTEGER) : [];
    const saved = entries.flatMap((entry) => [
      messageIdOf(entry),
      ...(entry.mergedSendUuids ?? []),
    ]);
    return messages.filter((id) => saved.includes(id));
  }

  async sessionWith(messages: string[], orLatest: boolean): Promise<string | null> {
    const latest = this.stored.slice(0, LATEST_FILES);
    for (const { sessionId } of latest)
      if ((await this.savedOf(sessionId, messages)).length > 0) return sessionId;
    for (const file of orLatest ? latest : []) {
      const opening = await this.rows(file, rowsOf('user'), 1);
      // One from a terminal may still be going on there.
      if (this.ownCwdIn(opening) && opening[0]?.entrypoint !== 'cli') return file.sessionId;
    }
    return null;
  }

  /**
   * Each copy has an id of its own, since two projects may share a folder here, and must never write one
   * transcript. The id follows from the two paths, so a repeat makes no second copy.
   */
  async copyTo({ cwds: [cwd = ''], projects }: Transcripts): Promise<Record<string, string>> {
    const copies: Record<string, string> = {};
    const field = (name: string, value: string) => `"${name}":${JSON.stringify(value)}`;
    for (const file of this.stored) {
      const oldCwd = this.ownCwdIn(await this.rows(file, rowsOf('user'), 1).catch(() => []));
      if (!oldCwd) continue;
      const hash = await sha256(new TextEncoder().encode(`${cwd}\n${file.sessionId}`));
      const id = hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
      await this.host.request('copyFiles', {
        from: file.path,
        to: `${projects}/${folderNameOf(cwd)}/${id}.jsonl`,
        replace: {
          [field('cwd', oldCwd)]: field('cwd', cwd),
          [field('sessionId', file.sessionId)]: field('sessionId', id),
        },
      });
      copies[file.sessionId] = id;
    }
    return copies;
  }

  /** Undefined for a conversation of another project. */
  private ownCwdIn(opening: Entry[]): string | undefined {
    const same = (path: string) => comparable(resolvePath(path, this.host.info), this.host.info);
    const cwd = opening.find((entry) => entry.cwd)?.cwd;
    return cwd && this.cwds.some((own) => same(own) === same(cwd)) ? cwd : undefined;
  }

  private async describe(
    file: Stored,
    search: string,
  ): Promise<Omit<HistoryEntry, 'current'> | null> {
    const excerpt = search ? await this.excerpt(file, search) : null;
    const { opening, named } = await this.opening(file);
    if (search && excerpt === null && !named?.toLowerCase().includes(search.toLowerCase()))
      return null;
    if (!this.ownCwdIn(opening)) return null;
    const labels = opening.flatMap(attachmentsOf).map(({ label }) => label);
    const texts = [...opening.map(textOf), ...labels].filter(Boolean);
    const title =
      named ??
      titleOf(
        texts.find((text) => !text.startsWith('/')) ??
          texts.find((text) => text !== '/clear') ??
          '',
      );
    return title || opening.length > OPENING_ROWS / 2
      ? { sessionId: file.sessionId, modifiedAt: file.modifiedAt, title, excerpt }
      : null;
  }

  async titleOf(sessionId: string): Promise<string | null> {
    const file = this.stored.find((one) => one.sessionId === sessionId);
    return file ? (await this.opening(file)).named : null;
  }

  /**
   * A title given at the start is among the transcript's first rows. One given later is also in a file beside
   * the transcript.
   */
  private async opening(file: Stored): Promise<{ opening: Entry[]; named: string | null }> {
    const [lines, renamed] = await Promise.all([
      this.lines(file, ['user', 'custom-title'].flatMap(rowsOf), OPENING_ROWS),
      readFile(this.host, file.path.replace(/\.jsonl$/, '/custom-title.json')),
    ]);
    const names = [...lines, renamed.status === 'ok' ? renamed.text : '']
      .filter((line) => line.includes('"customTitle"'))
      .flatMap((line) => parseKnown(Named, line)?.customTitle ?? []);
    return { opening: parseEntries(lines), named: titleOf(names.at(-1) ?? '') || null };
  }

  private async excerpt(file: Stored, search: string): Promise<string | null> {
    const wanted = {
      anyOf: ['user', 'assistant', 'queued_command'].flatMap(rowsOf),
      // A tool's output is no message.
      without: ['"tool_use_id"', '"type":"tool_use"'],
      text: JSON.stringify(search).slice(1, -1),
      inValuesOf: ['text', 'content', 'prompt'],
    };
    // A row may have the words only in text that the CLI or the panel added, so more rows are read until a real match
    // is found.
    for (let max = SEARCHED_ROWS; ; max *= 8) {
      const { lines } = await this.host.request('findLines', { path: file.path, ...wanted, max });
      for (const entry of parseEntries(lines)) {
        const text = textOf(entry).replace(/\s/g, ' ');
        const at = text.toLowerCase().indexOf(search.toLowerCase());
        if (at >= 0)
          return text
            .slice(Math.max(0, at - 40), at + search.length + 80)
            .toWellFormed()
            .replace(/^\ufffd|\ufffd$/g, '');
      }
      if (lines.length < max) return null;
    }
  }

  private async rows(file: Stored, anyOf: string[], max: number): Promise<Entry[]> {
    return parseEntries(await this.lines(file, anyOf, max));
  }

  private async lines({ path }: Stored, anyOf: string[], max: number): Promise<string[]> {
    const wanted = { path, anyOf, text: '', without: [], max };
    return (await this.host.request('findLines', wanted)).lines;
  }
}
