// Playtests that are kept in the project, a file each. The folder is outside Assets, so Unity imports none.
import { z } from 'zod';
import type { Playtest } from '../../../bridge/proof.ts';
import { encodeText, readWhole } from '../../base/bytes.ts';
import { hashOf, keepFile, type Checkpoint } from '../../base/checkpoints.ts';
import { parseHandWritten } from '../../base/hand-written-json.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { refuseNewer } from '../../base/newer-data.ts';
import { errorText, isObject } from '../../base/parse-json.ts';
import { ruleCovering } from '../../base/path-rules.ts';
import { isWithin } from '../../base/paths.ts';
import { Places } from '../../base/places.ts';
import type { RuleSource } from '../../core/services.ts';
import { TEST_FIELDS, USUAL_FPS } from './steps.ts';

export const FOLDER = 'Playtests';
const VERSION = 1;
const MAX_FILES = 1000;
const MAX_NAME_LENGTH = 80;
const NOT_IN_A_NAME = /[\\/:*?"<>|\p{Cc}]/gu;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

const SavedTest = z.strictObject({
  version: z.int().default(VERSION),
  label: TEST_FIELDS.label.optional(),
  steps: TEST_FIELDS.steps,
  watch: TEST_FIELDS.watch.default([]),
  fps: TEST_FIELDS.fps.default(USUAL_FPS),
});

export const pathOfSaved = (name: string): string => `${FOLDER}/${name}.json`;

/** A name that every system takes for a file, as near to the wanted one as may be. */
export function fileNameFor(wanted: string): string {
  const bare = wanted
    .replace(new RegExp(`^${FOLDER}[\\\\/]|\\.json$`, 'gi'), '')
    .replace(NOT_IN_A_NAME, ' ');
  const name = [...bare.normalize()]
    .slice(0, MAX_NAME_LENGTH)
    .join('')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  return name === '' || RESERVED_ON_WINDOWS.test(name) ? `Playtest ${name}`.trim() : name;
}

const keyOf = (name: string): string => fileNameFor(name).toLowerCase();

export class SavedTests {
  private constructor(
    private readonly host: HostAccess,
    private readonly agent: RuleSource,
    private readonly folder: string,
    readonly names: string[],
  ) {}

  static async open(host: HostAccess, agent: RuleSource): Promise<SavedTests> {
    const places = await Places.open(host);
    const folder = `${places.project}/${FOLDER}`;
    const [real = ''] = (await places.locate(folder)).spellings;
    if (!isWithin(real, folder, host.info))
      throw new Error(`${FOLDER} is a link. It must be a plain folder.`);
    const { files } = await host.request('listFiles', { path: folder, max: MAX_FILES });
    const tests = files.filter(({ path, link }) => !link && /^[^/]+\.json$/i.test(path));
    return new SavedTests(
      host,
      agent,
      folder,
      tests.map(({ path }) => path),
    );
  }

  async load(wanted: string): Promise<{ name: string; test: Playtest }> {
    const file = this.fileOf(wanted);
    if (!file) {
      const others = this.names.map(fileNameFor).join(', ') || 'none';
      throw new Error(
        `There is no ${pathOfSaved(fileNameFor(wanted))}. Saved playtests: ${others}.`,
      );
    }
    await this.obeyRules(file, ['Read']);
    const name = fileNameFor(file);
    try {
      const {
        label = name,
        steps,
        watch,
        fps,
      } = parseSaved((await readWhole(this.host, `${this.folder}/${file}`))?.text);
      return { name, test: { label, steps, watch, fps } };
    } catch (cause) {
      throw new Error(`${FOLDER}/${file}: ${errorText(cause)}`, { cause });
    }
  }

  /** The wanted name, or that with a number. */
  freeName(wanted: string): string {
    const stem = fileNameFor([...wanted].slice(0, MAX_NAME_LENGTH - 5).join(''));
    for (let number = 1; ; number++) {
      const name = number === 1 ? stem : `${stem} ${number}`;
      if (!this.fileOf(name)) return name;
    }
  }

  /** What it replaces is kept for a rewind. */
  async save(name: string, test: Playtest): Promise<Checkpoint> {
    const file = this.fileOf(name) ?? `${name}.json`;
    await this.obeyRules(file, ['Edit', 'Write']);
    const path = `${this.folder}/${file}`;
    const present = await readWhole(this.host, path);
    const before = present && (await keepFile(this.host, present));
    const { conflicts } = await this.host.request('changeFiles', {
      changes: [{ path, expect: before, base64: encodeText(savedText(test)) }],
    });
    if (conflicts.length > 0) throw new Error(`${FOLDER}/${file} was being written just then.`);
    return { path, before, after: await hashOf(this.host, path) };
  }

  private fileOf(name: string): string | undefined {
    const alike = this.names.filter((file) => keyOf(file) === keyOf(name));
    const found = alike.length > 1 ? alike.filter((file) => file === `${name}.json`) : alike;
    if (alike.length > 1 && found.length === 0)
      throw new Error(`${JSON.stringify(name)} could be any of: ${alike.join(', ')}.`);
    return found[0];
  }

  private async obeyRules(file: string, tools: string[]): Promise<void> {
    const rule = ruleCovering(
      await this.agent.rules(),
      'deny',
      tools,
      `${FOLDER}/${file}`,
      this.host.info,
    );
    if (rule) throw new Error(`The user's rule ${rule} forbids using ${FOLDER}/${file}.`);
  }
}

/** People edit these by hand, so comments and trailing commas are taken. */
function parseSaved(text: string | null | undefined): z.infer<typeof SavedTest> {
  if (typeof text !== 'string') throw new Error('It is not UTF-8. Save it as UTF-8.');
  const json = parseHandWritten(text);
  refuseNewer(isObject(json) && json.version, VERSION);
  const parsed = SavedTest.safeParse(json);
  if (parsed.error) throw new Error(z.prettifyError(parsed.error));
  return parsed.data;
}

/** A line for each step, so that it reads and merges well. */
function savedText({ label, fps, watch, steps }: Playtest): string {
  const list = (items: object[]): string =>
    items.length === 0
      ? '[]'
      : `[\n${items.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`;
  const fields = {
    version: VERSION,
    label: JSON.stringify(label),
    fps,
    watch: list(watch),
    steps: list(steps),
  };
  return `{\n${Object.entries(fields)
    .map(([name, value]) => `  "${name}": ${value}`)
    .join(',\n')}\n}\n`;
}
