import type { Queries } from '../../bridge/queries.ts';
import type { Layout } from '../kernel/slices.ts';
import type { Context } from './context.ts';
import type { Shared } from './facts.ts';
import type { CardKind, Feature, IntentKind, JobKind, ToolFinder } from './feature.ts';
import type { UnityTool } from './tools/tool.ts';

interface Owned<Part> {
  feature: Feature;
  part: Part;
}

/** Finds the owner of anything that a feature defines. A name with two owners is refused at the start. */
export class Registry implements ToolFinder {
  readonly layout: Layout = { project: {}, chat: {} };
  readonly builtInTools: UnityTool[];
  private readonly parts = new Map<string, Owned<unknown>>();

  constructor(readonly all: readonly Feature[]) {
    for (const feature of all) {
      const { name, project, chat, tools = [], cards = [], jobs = [] } = feature;
      if (project) this.layout.project[name] = project;
      if (chat) this.layout.chat[name] = chat;
      this.add(feature, 'feature', [[name, feature]]);
      this.add(
        feature,
        'tool',
        tools.map((tool) => [tool.name, tool]),
      );
      this.add(
        feature,
        'card',
        cards.map((card) => [card.kind, card]),
      );
      this.add(
        feature,
        'job',
        jobs.map((job) => [job.kind, job]),
      );
      this.add(feature, 'intent', Object.entries(feature.intents ?? {}));
      this.add(feature, 'query', Object.entries(feature.queries ?? {}));
      this.add(feature, 'fact', Object.entries(feature.shares ?? {}));
    }
    this.builtInTools = all.flatMap(({ tools = [] }) => tools);
  }

  named(name: string): Feature {
    return this.get('feature', name).feature;
  }

  card(kind: string): Owned<CardKind<unknown, Context>> {
    return this.get('card', kind);
  }

  job(kind: string): Owned<JobKind<unknown, unknown, Context>> {
    return this.get('job', kind);
  }

  intent(kind: string): Owned<IntentKind<unknown, Context>> {
    return this.get('intent', kind);
  }

  query<Name extends keyof Queries>(
    name: Name,
  ): Owned<NonNullable<NonNullable<Feature['queries']>[Name]>> {
    return this.get('query', name);
  }

  fact<Name extends keyof Shared>(name: Name): Owned<(ctx: Context) => Shared[Name]> {
    return this.get('fact', name);
  }

  tool(name: string): Owned<UnityTool> | undefined {
    if (this.parts.has(`tool ${name}`)) return this.get('tool', name);
    for (const feature of this.all) {
      const part = feature.reportedTools?.named(name);
      if (part) return { feature, part };
    }
    return undefined;
  }

  find(name: string): UnityTool | undefined {
    return this.tool(name)?.part;
  }

  private add(feature: Feature, sort: string, parts: [string, unknown][]): void {
    for (const [name, part] of parts) {
      const other = this.parts.get(`${sort} ${name}`)?.feature.name;
      if (other) throw new Error(`Both ${other} and ${feature.name} have the ${sort} "${name}".`);
      this.parts.set(`${sort} ${name}`, { feature, part });
    }
  }

  private get<Part>(sort: string, name: string): Owned<Part> {
    const owned = this.parts.get(`${sort} ${name}`);
    if (!owned) throw new Error(`No feature has the ${sort} "${name}".`);
    return owned as Owned<Part>;
  }
}
