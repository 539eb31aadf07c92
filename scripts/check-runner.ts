// Runs checks two at a time, each in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Tells the script that it was started for one check, which it then runs itself. */
export const ONE_CHECK = '--one';

async function passes(script: string, name: string, output: 'live' | 'atEnd'): Promise<boolean> {
  const start = Date.now();
  const stdio = output === 'live' ? 'inherit' : 'pipe';
  if (output === 'live') console.log(`\n== ${name}`);
  const child = spawn(process.execPath, [...process.execArgv, script, ONE_CHECK, name], {
    stdio: ['ignore', stdio, stdio],
  });
  const held: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (chunk: Buffer) => held.push(chunk));
  const [code] = (await once(child, 'close')) as [number | null];
  if (output === 'atEnd') process.stdout.write(`\n== ${name}\n${Buffer.concat(held).toString()}`);
  console.log(`== ${name} took ${Math.round((Date.now() - start) / 1000)} s`);
  return code === 0;
}

/**
 * Gives the names that failed. One lane takes `names` from the front and one from the back, so with
 * the quickest first a slip shows early, and the slowest does not end up running alone.
 */
export async function runChecks(script: string, names: string[]): Promise<string[]> {
  const waiting = [...names];
  const failed: string[] = [];
  async function lane(next: () => string | undefined, output: 'live' | 'atEnd'): Promise<void> {
    for (let name = next(); name !== undefined; name = next()) {
      if (!(await passes(script, name, output))) failed.push(name);
    }
  }
  await Promise.all([lane(() => waiting.pop(), 'live'), lane(() => waiting.shift(), 'atEnd')]);
  return failed;
}
