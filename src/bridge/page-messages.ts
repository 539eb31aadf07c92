import { z } from 'zod';
import { CompiledType } from './compiled-types.ts';
import { ShellMessage } from './shell.ts';

const id = z.string().min(1);
const request = z.int();
const command = { file: z.string(), args: z.array(z.string()) };

/** The host carries out each id once, and answers it with one journal event of that id. */
export const HostEffect = z.discriminatedUnion('type', [
  z.object({ type: z.literal('record'), id, body: z.string() }),
  /** Starts the CLI in the project folder, with `env` added to the host's environment. */
  z.object({
    type: z.literal('spawn'),
    id,
    ...command,
    env: z.record(z.string(), z.string()),
    /** In its lines, a JSON string of over 256 KB at one of these paths, such as `result.file`, is emptied. */
    unread: z.array(z.string()).optional(),
  }),
  /** Does nothing once the process has gone. */
  z.object({ type: z.literal('write'), id, process: z.string(), line: z.string() }),
  /** Writes `lastLines`, closes stdin, waits up to `graceMs`, then ends the process tree. */
  z.object({
    type: z.literal('stop'),
    id,
    process: z.string(),
    lastLines: z.array(z.string()),
    graceMs: z.int().nonnegative(),
  }),
  /** `body` is an `EditorCall`. Does nothing while the editor is away. */
  z.object({ type: z.literal('callEditor'), id, body: z.string() }),
]);
export type HostEffect = z.infer<typeof HostEffect>;

export const FileWrite = z.object({
  /** Absolute. */
  path: z.string(),
  /** The SHA-256 that the file must have now, in lower-case hex, or null if it must not exist. */
  expect: z.string().nullable(),
  /** Its new bytes, or null to delete it. */
  base64: z.string().nullable(),
});
export type FileWrite = z.infer<typeof FileWrite>;

/**
 * `key` is a conversation's id. The highest revision wins, but never over a `body` with a higher
 * `version`, which is all that the host reads of it.
 */
export const MirroredDraft = z.object({ key: z.string(), revision: z.int(), body: z.string() });
export type MirroredDraft = z.infer<typeof MirroredDraft>;

const NotRead = [
  z.object({ status: z.literal('missing') }),
  z.object({ status: z.literal('tooLarge') }),
  z.object({ status: z.literal('unreadable'), detail: z.string() }),
] as const;

/** Answered by a `reply` or a `failure` with the same number. Not journalled. */
export const HostRequest = z.discriminatedUnion('type', [
  /** A non-empty `setting` is the only place tried. `skip` are programs, or Node scripts, that will not do. */
  z.object({ type: z.literal('findCli'), request, setting: z.string(), skip: z.array(z.string()) }),
  /** Runs a short command with no input, outside the project folder unless `inProject`. */
  z.object({
    type: z.literal('run'),
    request,
    ...command,
    timeoutMs: z.int(),
    inProject: z.boolean().optional(),
    /** What it leaves running is ended when the host exits. */
    leavesServer: z.boolean().optional(),
    env: z.record(z.string(), z.string()).optional(),
  }),
  /** Where an absolute path really leads, through links and short names, even if its end is missing. */
  z.object({ type: z.literal('resolvePath'), request, path: z.string() }),
  /** All files under a folder, hidden ones too; none if it is missing. It enters no linked folder. */
  z.object({
    type: z.literal('listFiles'),
    request,
    path: z.string(),
    max: z.int(),
    shallow: z.boolean().optional(),
  }),
  /**
   * A text file's first `max` lines that hold one of `anyOf`, none of `without`, and `text` in any letter
   * case. It reads no further than it must, and fails past 64 MB of such lines.
   */
  z.object({
    type: z.literal('findLines'),
    request,
    path: z.string(),
    anyOf: z.array(z.string()),
    without: z.array(z.string()),
    text: z.string(),
    /** `text` counts only inside a JSON string under one of these keys. */
    inValuesOf: z.array(z.string()).optional(),
    max: z.int(),
  }),
  /**
   * Of each text file among `paths`, the sections that hold one of `words`, each of 4 bytes or more. A section
   * begins at `separator`; without one the file is a single section. A folder gives the files that Unity
   * would import and that have one of `endings`. A binary file is only named, if it holds one of `bytes`.
   */
  z.object({
    type: z.literal('findSections'),
    request,
    paths: z.array(z.string()),
    endings: z.array(z.string()),
    words: z.array(z.string()),
    separator: z.string(),
    /** Base64. */
    bytes: z.array(z.string()),
  }),
  /**
   * The types in some DLLs that have one of `names`, in full or short, or whose base or fields use one of
   * `mentioning`. Of their methods, only those named. A missing DLL has none.
   */
  z.object({
    type: z.literal('readTypes'),
    request,
    paths: z.array(z.string()),
    names: z.array(z.string()),
    mentioning: z.array(z.string()),
    methods: z.array(z.string()),
  }),
  /** The types that two DLLs declare differently. What is inside methods does not count. */
  z.object({
    type: z.literal('compareTypes'),
    request,
    before: z.string().nullable(),
    after: z.string().nullable(),
  }),
  /** Tells whether files have changed, without sending them. */
  z.object({ type: z.literal('stampFiles'), request, paths: z.array(z.string()) }),
  /**
   * Without `since`, it lists the project's files and keeps that one list, under the name `base`. With it, it gives
   * the files that differ from that list or were written from that time on. It enters no linked or skipped folder.
   */
  z.object({
    type: z.literal('scanFiles'),
    request,
    base: z.string(),
    since: z.int().optional(),
    skipAtTop: z.array(z.string()),
    skipAnywhere: z.array(z.string()),
    max: z.int(),
  }),
  z.object({ type: z.literal('readBytes'), request, path: z.string(), maxBytes: z.int() }),
  /**
   * Makes all of the changes or none, even across a crash, and one such request at a time. It makes
   * missing folders. If every file is as wanted already it is `done`, so a repeat is safe.
   * Afterwards it removes those of the folders `removeIfEmpty` that are empty.
   */
  z.object({
    type: z.literal('changeFiles'),
    request,
    changes: z.array(FileWrite),
    removeIfEmpty: z.array(z.string()).optional(),
  }),
  /**
   * Copies a file, or those directly in a folder, with their times, and leaves alone any that is there already.
   * With `replace` they are text, in whose lines each key gives way to its value.
   */
  z.object({
    type: z.literal('copyFiles'),
    request,
    from: z.string(),
    to: z.string(),
    replace: z.record(z.string(), z.string()).optional(),
  }),
  /** Stores a file as the blob `file-<sha256>`. A large one shares its unchanged parts with earlier versions. */
  z.object({ type: z.literal('keepFile'), request, path: z.string(), maxBytes: z.int() }),
  z.object({ type: z.literal('readBlob'), request, name: z.string() }),
  /** As `putDraft`, but the sender hears of them too. */
  z.object({ type: z.literal('addDrafts'), request, drafts: z.array(MirroredDraft) }),
  /** `body` is an `EditorCall`. It fails if the editor is away, or goes before it answers. */
  z.object({ type: z.literal('queryEditor'), request, body: z.string() }),
  /** A new, empty folder inside the per-user folder. The host removes it later. */
  z.object({ type: z.literal('newScratch'), request }),
  /** A relative path starts at the project folder. */
  z.object({ type: z.literal('readFile'), request, path: z.string(), maxBytes: z.int() }),
  /** Replaces `HostInfo.settingsFile` in one step. */
  z.object({ type: z.literal('writeSettings'), request, text: z.string() }),
  /** Stores `state`, the fold of all events up to `seq`, and cuts the journal there. */
  z.object({ type: z.literal('snapshot'), request, seq: z.int(), state: z.string() }),
]);
export type HostRequest = z.infer<typeof HostRequest>;

export const HostReplies = {
  findCli: z.object({
    /** `args` precede the CLI's own: an npm install may run as `node cli.js`. */
    found: z.object(command).nullable(),
    searched: z.array(z.string()),
  }),
  /** `code` is null after a timeout. */
  run: z.object({ code: z.int().nullable(), stdout: z.string(), stderr: z.string() }),
  readFile: z.discriminatedUnion('status', [
    z.object({ status: z.literal('ok'), text: z.string() }),
    ...NotRead,
  ]),
  resolvePath: z.object({ path: z.string(), kind: z.enum(['file', 'folder', 'missing']) }),
  listFiles: z.object({
    /** `path` is relative, with forward slashes. `link` marks a symbolic link, to a file or a folder. */
    files: z.array(z.object({ path: z.string(), link: z.boolean(), modifiedAt: z.number() })),
    /** There are more than `max`. */
    more: z.boolean(),
  }),
  scanFiles: z.object({
    changes: z.array(
      z.object({
        path: z.string(),
        /** Null if it is gone. */
        modifiedAt: z.number().nullable(),
        isNew: z.boolean(),
        /** The last time that an entry was added to or removed from the nearest existing folder above the file. */
        folderAt: z.number(),
      }),
    ),
    /** When the list `base` was finished. Null if there is none, or the project has too many files. */
    baseAt: z.number().nullable(),
    more: z.boolean(),
  }),
  readBytes: z.discriminatedUnion('status', [
    /** `modifiedAt` is in milliseconds since 1970. */
    z.object({
      status: z.literal('ok'),
      base64: z.string(),
      sha256: z.string(),
      modifiedAt: z.number(),
    }),
    ...NotRead,
  ]),
  /**
   * For each path, null if there is no such file. `stamp` is its SHA-256, or for a DLL and a file of over
   * 4 MB, its length and time.
   */
  stampFiles: z.object({
    files: z.array(z.object({ stamp: z.string(), modifiedAt: z.number() }).nullable()),
  }),
  /** `conflicts` are the paths that were not as expected; with any, nothing was changed. */
  changeFiles: z.object({ conflicts: z.array(z.string()) }),
  copyFiles: z.object({}),
  keepFile: z.discriminatedUnion('status', [
    z.object({ status: z.literal('ok'), sha256: z.string() }),
    ...NotRead,
  ]),
  readBlob: z.discriminatedUnion('status', [
    z.object({ status: z.literal('ok'), base64: z.string() }),
    ...NotRead,
  ]),
  addDrafts: z.object({}),
  /** `body` is an `outcome` report. */
  queryEditor: z.object({ body: z.string() }),
  findLines: z.object({ lines: z.array(z.string()) }),
  findSections: z.object({
    files: z.array(z.object({ path: z.string(), sections: z.array(z.string()) })),
    binary: z.array(z.string()),
    /** These include files of over 512 MB, and files that the search did not reach within a minute. */
    unreadable: z.array(z.string()),
  }),
  readTypes: z.object({ types: z.array(CompiledType) }),
  /** Null where there is no DLL. */
  compareTypes: z.object({
    before: z.array(CompiledType).nullable(),
    after: z.array(CompiledType).nullable(),
  }),
  newScratch: z.object({ path: z.string() }),
  writeSettings: z.object({}),
  snapshot: z.object({}),
} satisfies Record<HostRequest['type'], z.ZodType>;
export type HostReply<Type extends HostRequest['type']> = z.infer<(typeof HostReplies)[Type]>;

/** Taken from any connected page, with or without the lease. */
export const UnleasedMessage = z.discriminatedUnion('type', [
  /** First on a connection. Without `claim` the page gets the lease only when nobody holds it. */
  z.object({ type: z.literal('hello'), claim: z.boolean() }),
  z.object({ type: z.literal('claim') }),
  z.object({ type: z.literal('putDraft'), draft: MirroredDraft }),
  /** Starts the tab server and has the editor open its address. */
  z.object({ type: z.literal('openTab') }),
  /** Looks for the browser again, with the present settings, and starts it anew. */
  z.object({ type: z.literal('restartBrowser') }),
]);

/** The Worker's log buffer, as of the batch `seq`. The host keeps it in memory for the next page. */
const KeepLogs = z.object({ type: z.literal('keepLogs'), seq: z.int(), buffer: z.string() });

export const PageMessage = z.union([
  HostEffect,
  HostRequest,
  KeepLogs,
  UnleasedMessage,
  ShellMessage,
]);
export type PageMessage = z.infer<typeof PageMessage>;

/** One postMessage, as JSON text. Effects and requests are dropped unless `epoch` is the sender's lease. */
export const PageBatch = z.object({ epoch: z.int(), messages: z.array(PageMessage) });
export type PageBatch = z.infer<typeof PageBatch>;
