// Starts the compiler's server before there is anything to check, and has it load an assembly's references.
import type { AssemblyPlan } from '../../../bridge/editor-messages.ts';
import { encodeText } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { defineOptions } from './assembly.ts';
import { Compiler } from './compiler.ts';

/** A little of what most scripts have, so that the compiler's own code for it is ready. */
const SAMPLE = `using System.Collections.Generic;
public class AgentPanelWarmUp {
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
  // The time makes it a new compile, since the server of the last one may have ended.
  const text = encodeText(`${SAMPLE}// ${Date.now()}\n`);
  const copies = await compiler.copy(new Map([['warm-up.cs', text]]));
  await compiler.run(command, {
    name: 'WarmUp',
    options: [...assembly.options, ...defineOptions(assembly.defines)],
    references: assembly.references,
    sources: [...copies.values()],
    makes: 'code',
  });
}
