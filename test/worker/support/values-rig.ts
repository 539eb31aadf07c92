// The guard of stored values, with a host whose DLLs are lists of types.
import { encodeText } from '../../../src/workers/base/bytes.ts';
import { pathsToPlan } from '../../../src/workers/core/compile/check.ts';
import { shortName, usesIn } from '../../../src/workers/core/stored-values/code/type-names.ts';
import { findLosses } from '../../../src/workers/core/stored-values/find-losses.ts';
import { Disk } from './disk.ts';
import { PLAN } from './samples.ts';
import { metaOf } from './unity-files.ts';

const fileOf = (type) => type.file ?? `Assets/${shortName(type.name.replace(/\+.*/, ''))}.cs`;
const dllOf = (side, assembly) => `/${side}/${assembly}.dll`;
const described = (type) => ({ ...type, file: undefined });

function sourcesOf(types) {
  const sources = {};
  for (const type of types) {
    const space = /^(.*)\./.exec(type.name)?.[1];
    // What begins with two underscores was added after compiling.
    const written = [...type.fields, ...type.methods].flatMap(({ name }) =>
      name.startsWith('__') ? [] : name.replace(/^set_/, ''),
    );
    const code = `${space ? `namespace ${space} ` : ''}{ class ${shortName(type.name)} ${written.join(' ')} }\n`;
    sources[fileOf(type)] = (sources[fileOf(type)] ?? '') + code;
  }
  return sources;
}

/** Each type has a script named after it, whose GUID is made from that name. */
export class ValuesRig extends Disk {
  requests = [];
  dlls = {};
  /** What the editor answers to `unsavedValues`. With null it is away. */
  unsaved = { scenes: [], playing: false, complete: true };

  constructor(types, files = {}, info = undefined) {
    const sources = sourcesOf(types);
    const metas = Object.keys(sources).map((path) => [
      `${path}.meta`,
      metaOf(/([^/]+)\.cs$/.exec(path)[1]),
    ]);
    super({ ...sources, ...Object.fromEntries(metas), ...files }, info);
    Object.assign(this, { types, sources });
    this.compile('before', types);
  }

  request(type, args) {
    this.requests.push({ type, ...args });
    return super.request(type, args);
  }

  compile(side, types) {
    for (const type of types) (this.dlls[dllOf(side, type.assembly)] ??= []).push(described(type));
  }

  /** The report on a change to these types. `move` is from old paths to new ones. */
  change(types, { move = {}, adjust = (checked) => checked } = {}) {
    this.compile('after', types);
    const after = sourcesOf(types);
    const fromOf = (path) => Object.keys(move).find((from) => move[from] === path) ?? null;
    const files = [
      ...Object.keys(this.sources)
        .filter((path) => !(path in after) && !(path in move))
        .map((path) => ({ change: 'deleted', path, from: null })),
      ...Object.keys(after).map((path) => ({
        change: fromOf(path) ? 'moved' : path in this.sources ? 'edited' : 'added',
        path,
        from: fromOf(path),
      })),
    ];
    const writes = [...files.map(({ path }) => path), ...Object.keys(move)].map((script) => ({
      path: script,
      script,
      expect: null,
      base64: script in after ? encodeText(after[script]) : null,
    }));
    const changes = { files, writes, unimported: [] };
    const names = [...new Set([...this.types, ...types].map(({ assembly }) => assembly))];
    const assemblies = names.map((name) => ({
      name,
      output: dllOf('before', name),
      sources: this.types.filter(({ assembly }) => assembly === name).map(fileOf),
      references: [],
    }));
    const owners = pathsToPlan(changes).map(
      (path) => [...this.types, ...types].find((type) => fileOf(type) === path).assembly,
    );
    const built = names.map((name) => {
      const [before, after] = ['before', 'after'].map((side) =>
        dllOf(side, name) in this.dlls ? dllOf(side, name) : null,
      );
      return { name, before, after, references: [] };
    });
    return findLosses(adjust({ changes, plan: { ...PLAN, owners, assemblies }, built }), this);
  }

  compareTypes({ before, after }) {
    const unlike = (own, other) => {
      const others = this.dlls[other]?.map((type) => JSON.stringify(type)) ?? [];
      return this.dlls[own]?.filter((type) => !others.includes(JSON.stringify(type))) ?? null;
    };
    return { before: unlike(before, after), after: unlike(after, before) };
  }

  readTypes({ paths, names, mentioning, methods }) {
    const isWanted = ({ name, base, fields }) =>
      names.includes(name) ||
      names.includes(shortName(name)) ||
      [base, ...fields.map(({ type }) => type)]
        .flatMap(usesIn)
        .some((use) => mentioning.includes(use.name));
    const types = paths.flatMap((path) => this.dlls[path] ?? []).filter(isWanted);
    return {
      types: types.map((type) => ({
        ...type,
        methods: type.methods.filter(({ name }) => methods.includes(name)),
      })),
    };
  }

  findSections({ paths, endings, words, separator, bytes }) {
    const isListed = (file) =>
      paths.includes(file) ||
      (paths.some((path) => file.startsWith(`${path}/`)) &&
        endings.some((ending) => file.toLowerCase().endsWith(ending)));
    const found = { files: [], binary: [], unreadable: [] };
    for (const [path, content] of Object.entries(this.files).filter(([file]) => isListed(file))) {
      if (content instanceof Uint8Array) {
        if (bytes.some((word) => Buffer.from(content).includes(Buffer.from(word, 'base64'))))
          found.binary.push(path);
        continue;
      }
      const text = (typeof content === 'string' ? content : JSON.stringify(content)).replace(
        /^\ufeff/,
        '',
      );
      const all = separator
        ? text.split(separator).map((part, at) => (at > 0 ? separator : '') + part)
        : [text];
      const sections = all.filter((section) => words.some((word) => section.includes(word)));
      if (sections.length > 0) found.files.push({ path, sections });
    }
    return found;
  }

  queryEditor({ body }) {
    if (!this.unsaved) throw new Error('Unity is away.');
    const assemblies = [...new Set(this.types.map(({ assembly }) => assembly))].map((name) => ({
      name,
      output: dllOf('before', name),
      editorOnly: false,
      dependencies: [],
      libraries: [],
      defines: [],
      unsafe: false,
      analyzers: [],
      options: [],
    }));
    const layout = {
      scripts: Object.keys(this.sources),
      definitions: [],
      responseFiles: [],
      assemblies,
      libraries: [],
      versions: {},
      platforms: [],
      allowUnsafeCode: false,
    };
    const value = JSON.parse(body).method === 'scriptLayout' ? layout : this.unsaved;
    return { body: JSON.stringify({ type: 'outcome', id: 'q', status: 'ok', value }) };
  }

  /** It has gone through the project's scenes and prefabs. */
  get hasSearched() {
    return this.requests.some(({ endings }) => endings?.includes('.unity'));
  }
}

/** One line for each loss, with its places. */
export const lines = (report) =>
  (report?.losses ?? []).map(({ kind, name, from, to, places }) => {
    const where = places.map(({ object, value }) => [object, value].filter(Boolean).join(' = '));
    return `${[kind, name, from, to && `> ${to}`].filter(Boolean).join(' ')}: ${where.join('; ')}`;
  });
