// Starts the compiler's server before there is anything to check, and has it load an assembly's references.
import type { AssemblyPlan } from '../../../bridge/editor-messages.ts';
import { encodeText } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { defineOptions } from './assembly.ts';
import { Compiler } from './compiler.ts';

/** .NET optimises the compiler's code only once it has run often, which repays the wait in a large assembly. */
const SCRIPTS_PER_SAMPLE = 5;
const MAX_SAMPLES = 400;

/** A little of what most scripts have, so that the compiler's own code for it is ready. */
const sample = (number: number): string => `public class AgentPanelWarmUp${number} {
  readonly List<string> names = new List<string>();
  public float Speed { get; set; }
  public IEnumerator<int> Run(int count) {
    for (var i = 0; i < count; i++) { if (Speed * i > 1f) names.Add("n" + i); yield return i; }
    foreach (var name in names.FindAll(one => one != null)) System.Console.WriteLine($"{name}");
  }
}
`;

export async function warmUp(
  { compiler: command, owners, assemblies }: AssemblyPlan,
  host: HostAccess,
) {
  const assembly = assemblies.find(({ name }) => name === owners[0]);
  if (!assembly) return;
  const compiler = await Compiler.of(host);
  const count = Math.min(MAX_SAMPLES, Math.ceil(assembly.sources.length / SCRIPTS_PER_SAMPLE));
  const samples = Array.from({ length: count }, (_, number) => sample(number)).join('');
  // The time in the text prevents a cached result, since the server of the last warm-up may have ended.
  const text = encodeText(`using System.Collections.Generic;\n${samples}// ${Date.now()}\n`);
  const copies = await compiler.copy(new Map([['warm-up.cs', text]]));
  await compiler.run(command, {
    name: 'WarmUp',
    options: [...assembly.options, ...defineOptions(assembly.defines)],
    references: assembly.references,
    sources: [...copies.values()],
    makes: 'code',
  });
}
