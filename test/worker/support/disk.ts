// The host's file requests, on files in memory.
import { fromUint8Array, toUint8Array } from 'js-base64';
import { stateFile } from '../../../src/workers/base/blobs.ts';
import { comparable, resolvePath } from '../../../src/workers/base/paths.ts';
import { LINUX } from './world.ts';

const bytesOf = (content) =>
  content instanceof Uint8Array
    ? content
    : new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));

export class Disk {
  /** From an absolute path to another. */
  links = {};
  times = {};
  linesGiven = 0;

  /** `files` are by absolute path, or relative to the project, and are changed in place. */
  constructor(files = {}, info = LINUX) {
    Object.assign(this, { files, info });
  }

  async request(type, args) {
    return this[type](args);
  }

  text(path) {
    const content = this.files[this.keyOf(path)];
    return content && new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytesOf(content));
  }

  real(path) {
    const full = resolvePath(path, this.info);
    const link = Object.keys(this.links).find((from) => `${full}/`.startsWith(`${from}/`));
    return link ? this.real(this.links[link] + full.slice(link.length)) : full;
  }

  keyOf(path) {
    const same = (key) =>
      comparable(this.real(key), this.info) === comparable(this.real(path), this.info);
    return Object.keys(this.files).find(same) ?? this.real(path);
  }

  listFiles({ path }) {
    const folder = this.real(path).replace(/\/?$/, '/');
    const inside = Object.keys(this.files)
      .map((key) => this.real(key))
      .filter((file) => comparable(file, this.info).startsWith(comparable(folder, this.info)));
    return {
      files: inside.map((file) => ({
        path: file.slice(folder.length),
        link: false,
        modifiedAt: this.times[file] ?? 0,
      })),
      more: false,
    };
  }

  findLines({ path, anyOf, without, text, inValuesOf, max }) {
    const values = new RegExp(`"(?:${inValuesOf?.join('|')})": ?"((?:[^"\\\\]|\\\\.)*)`, 'g');
    const searched = (line) =>
      inValuesOf ? Array.from(line.matchAll(values), ([, value]) => value).join('\n') : line;
    const has = (line) => (part) => line.includes(part);
    const wanted = (line) =>
      anyOf.some(has(line)) &&
      !without.some(has(line)) &&
      searched(line).toLowerCase().includes(text.toLowerCase());
    const lines = this.text(path).split(/\r?\n/).filter(wanted).slice(0, max);
    this.linesGiven += lines.length;
    return { lines };
  }

  resolvePath({ path }) {
    const key = this.keyOf(path);
    const kind =
      key in this.files ? 'file' : this.listFiles({ path }).files.length ? 'folder' : 'missing';
    return { path: this.real(key), kind };
  }

  readFile({ path }) {
    return this.keyOf(path) in this.files
      ? { status: 'ok', text: this.text(path) }
      : { status: 'missing' };
  }

  /** The bytes stand for their own hash. */
  readBytes({ path }) {
    const key = this.keyOf(path);
    if (!(key in this.files)) return { status: 'missing' };
    const base64 = fromUint8Array(bytesOf(this.files[key]));
    return { status: 'ok', base64, sha256: `#${base64}`, modifiedAt: this.times[key] ?? 0 };
  }

  blobPath(name) {
    return stateFile(this, `blobs/${name.replace(/[^\w-]/g, '_')}`);
  }

  keepFile({ path }) {
    const file = this.readBytes({ path });
    if (file.sha256) this.files[this.blobPath(`file-${file.sha256}`)] = toUint8Array(file.base64);
    return file;
  }

  readBlob({ name }) {
    return this.readBytes({ path: this.blobPath(name) });
  }

  copyFiles({ from, to, replace = {} }) {
    const inside = this.listFiles({ path: from }).files.map(({ path }) => `/${path}`);
    for (const name of this.keyOf(from) in this.files ? [''] : inside) {
      const replaced = (text, [old, now]) => text.replaceAll(old, now);
      this.files[this.keyOf(to + name)] ??= Object.entries(replace).reduce(
        replaced,
        this.text(from + name),
      );
    }
  }

  addDrafts({ drafts }) {
    this.addedDrafts = drafts;
  }

  stampFiles({ paths }) {
    const read = paths.map((path) => this.readBytes({ path }));
    return {
      files: read.map(({ sha256, modifiedAt }) => (sha256 ? { stamp: sha256, modifiedAt } : null)),
    };
  }

  /** There are no empty folders here, so it only notes those that it was to remove. */
  changeFiles({ changes, removeIfEmpty }) {
    this.removedFolders = removeIfEmpty;
    const conflicts = changes.filter(
      ({ path, expect }) => (this.readBytes({ path }).sha256 ?? null) !== expect,
    );
    for (const { path, base64 } of conflicts.length ? [] : changes) {
      if (base64 === null) delete this.files[this.keyOf(path)];
      else this.files[this.keyOf(path)] = toUint8Array(base64);
    }
    return { conflicts: conflicts.map(({ path }) => path) };
  }
}

/** The agent's files, as far as its permission rules go. */
export const withRules = (rules = []) => ({ rules: async () => rules });
