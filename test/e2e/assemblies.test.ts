import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { after, edit, read, scripted, unity, write } from './support/steps.ts';
import { until } from './support/waiting.ts';

const COMMIT = unity('scripts_commit');
const settings = { autoApprove: 'unity' };
const staging = (path, content) =>
  write(`UapStaging/${path}`, typeof content === 'string' ? content : JSON.stringify(content));
const commits = ({ results }) =>
  results.map(({ text }) => text).filter((text) => /^(Committed|Nothing was)/.test(text));

/** How often the check has made this assembly. */
const timesMade = ({ state }, name) =>
  (existsSync(join(state, 'scratch'))
    ? readdirSync(join(state, 'scratch'), { recursive: true })
    : []
  ).filter((path) => path.endsWith(`/${name}.dll`)).length;

test('a new test assembly is compiled in full, with the code that it tests', async (t) => {
  const tests = {
    name: 'Game.Tests',
    references: ['UnityEngine.TestRunner', 'UnityEditor.TestRunner'],
    includePlatforms: ['Editor'],
    overrideReferences: true,
    precompiledReferences: ['nunit.framework.dll'],
    autoReferenced: false,
    defineConstraints: ['UNITY_INCLUDE_TESTS'],
  };
  const code =
    'class CoinTests\n{\n    [NUnit.Framework.Test] public void Exists() { Coin coin = null; }\n}\n';
  const script = scripted({
    go: [
      staging('Assets/Tests/Game.Tests.asmdef', tests),
      staging('Assets/Tests/CoinTests.cs', code),
      COMMIT,
      staging('Assets/Scripts/Game.asmdef', { name: 'Game' }),
      staging('Assets/Tests/Game.Tests.asmdef', {
        ...tests,
        references: [...tests.references, 'Game'],
      }),
      COMMIT,
    ],
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  await tab.turn('go');
  const [refused, committed] = commits(sandbox);
  // No definition can refer to Assembly-CSharp.
  assert.match(refused, /Assets\/Tests\/CoinTests\.cs\(3,\d+\): CS0246.*'Coin'/);
  assert.match(committed, /^Committed:.*compile succeeded/s);
  assert.doesNotMatch(committed, /syntax|does not compile/);
});

test('dependants are compiled only for what they can see: constants, struct fields and shared internals', async (t) => {
  const path = 'Assets/Lib/Lib.cs';
  const lib = `[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("User")]
public struct Cell { int m_Value; }
public static class Lib { public const int Limit = 2; internal static int Shared() => 7; }
`;
  const files = {
    'Assets/Lib/Lib.asmdef': { name: 'Lib', autoReferenced: false },
    [path]: lib,
    'Assets/User/User.asmdef': { name: 'User', references: ['Lib'], autoReferenced: false },
    'Assets/User/User.cs': `class User {
  static void Take<T>() where T : unmanaged { }
  void Run() { Take<Cell>(); switch (Lib.Shared()) { case 1: case Lib.Limit: break; } }
}`,
  };
  const changing = (from, to) => [staging(path, lib.replace(from, to)), COMMIT];
  const script = scripted({
    seen: [
      ...changing('= 2', '= 1'),
      ...changing('int m_', 'string m_'),
      ...changing('Shared', 'Other'),
    ],
    unseen: changing('=> 7;', '=> Hidden(); static int Hidden() => 8;'),
  });
  const { sandbox, tab } = await sharedSandbox(t, { files, script, settings });
  await tab.turn('seen');
  assert.deepEqual(
    commits(sandbox).map((text) => /User\.cs\S+ (CS\d+)/.exec(text)?.[1]),
    ['CS0152', 'CS8377', 'CS0117'],
  );

  const before = timesMade(sandbox, 'User');
  await tab.turn('unseen');
  assert.match(commits(sandbox).at(-1), /^Committed:.*compile succeeded/s);
  assert.equal(timesMade(sandbox, 'User'), before);
});

test('the compiler starts at a read, and a commit compiles nothing that was checked ahead', async (t) => {
  const path = 'Assets/Ahead/Ahead.cs';
  const files = {
    'Assets/Ahead/Ahead.asmdef': { name: 'Ahead', autoReferenced: false },
    [path]: 'class Ahead { int A() => 1; }',
  };
  const made = (name) => () => until(() => timesMade(sandbox, name) === 1);
  const script = scripted({
    go: [read(path), after(made('WarmUp'), edit(path, '1', '2')), after(made('Ahead'), COMMIT)],
  });
  const { sandbox, tab } = await sharedSandbox(t, { firstRun: true, files, script, settings });
  await tab.turn('go');
  assert.match(commits(sandbox)[0], /^Committed:.*compile succeeded/s);
  assert.equal(timesMade(sandbox, 'Ahead'), 1);
});
