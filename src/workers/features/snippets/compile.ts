import { z } from 'zod';
import { CompileError } from '../../../bridge/editor-messages.ts';
import type { SnippetPlan } from '../../../bridge/snippets.ts';
import { encodeText, sha256 } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { Compiler } from '../../core/compile/compiler.ts';
import { sourceOf } from './source.ts';

const MAX_ERRORS = 20;

/** `assembly` is null after errors. */
export const CompiledSnippet = z.object({
  assembly: z.string().nullable(),
  errors: z.array(CompileError),
});
export type CompiledSnippet = z.infer<typeof CompiledSnippet>;

/** Never rejects. */
export async function compileSnippet(
  code: string,
  { compiler: command, references, options }: SnippetPlan,
  host: HostAccess,
): Promise<CompiledSnippet> {
  try {
    const source = sourceOf(code);
    const compiler = await Compiler.of(host);
    const copies = await compiler.copy(new Map([['snippet.cs', encodeText(source)]]));
    const { code: assembly, errors } = await compiler.run(command, {
      // Mono would reuse a loaded assembly of the same name, so the name includes a hash of the source.
      name: `AgentPanelSnippet-${(await sha256(new TextEncoder().encode(source))).slice(0, 16)}`,
      options: [...options, '-debug:portable'],
      references,
      sources: [...copies.values()],
      makes: 'code',
    });
    return { assembly, errors: errors.slice(0, MAX_ERRORS) };
  } catch (error) {
    const message = `The compiler could not be run: ${errorText(error)}`;
    return { assembly: null, errors: [{ file: '', line: 0, column: 0, message }] };
  }
}
