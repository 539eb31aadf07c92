// The guard of stored values, from its first request to the host until the check's result is journalled.
import assert from 'node:assert/strict';
import { newProject } from '../e2e/support/sandbox.ts';
import { read, scripted, unity, write } from '../e2e/support/steps.ts';
import {
  instanceOf,
  metaOf,
  objectWith,
  withMeta,
  yamlFile,
} from '../worker/support/unity-files.ts';
import { inSandbox, median, repeat } from './support.ts';

const [PREFABS, SCRIPTS, ROUNDS] = [5000, 2000, 5];
const GEM = 'Assets/Gem.cs';
const gem = (field, result) =>
  `using UnityEngine;\npublic class Gem : MonoBehaviour { ${field} public int Worth() => ${result}; }\n`;
const prefabPath = (n) => `Assets/Prefabs/${n % 50}/Gem ${n}.prefab`;

/** Every prefab stores the field, each with a value of its own, and a scene overrides it in a tenth of them. */
function projectFiles() {
  const files = { [GEM]: gem('public int m_Value;', 0), [`${GEM}.meta`]: metaOf('Gem') };
  const instances = [];
  for (let n = 0; n < PREFABS; n++) {
    const id = 1000 * (n + 1);
    const others = [1, 2, 3, 4].map((part) =>
      objectWith(`Part ${part}`, id + 10 * part, 'Other', 'm_Speed: 1'),
    );
    Object.assign(
      files,
      withMeta(
        prefabPath(n),
        yamlFile(objectWith(`Gem ${n}`, id, 'Gem', `m_Value: ${n}`), ...others),
      ),
    );
    if (n % 10 === 0)
      instances.push(instanceOf(prefabPath(n), n + 1, `Placed ${n}`, id, { m_Value: -n }));
  }
  for (let n = 0; n < SCRIPTS; n++) {
    const members = Array.from(
      { length: 5 },
      (_, at) => `public int f${at}; public void M${at}(int a) { }`,
    );
    files[`Assets/Many/S${n}.cs`] =
      `public class S${n} : UnityEngine.MonoBehaviour { ${members.join(' ')} }\n`;
  }
  return { ...files, 'Assets/Scenes/Placed.unity': yamlFile(instances) };
}

export async function storedValues() {
  const commit = (code) => [
    read(GEM),
    write(GEM, code),
    unity('scripts_commit', { acceptLoss: ['Gem.m_Value'] }),
  ];
  const turns = {};
  for (let round = 0; round < ROUNDS; round++) {
    turns[`body${round}`] = commit(gem('public int m_Value;', round + 1));
    turns[`rename${round}`] = commit(gem('public int m_Worth;', round + 1));
  }
  return inSandbox(
    { project: newProject(projectFiles()), script: scripted(turns) },
    async (sandbox) => {
      let sent = [];
      const listen = (socket) =>
        socket.on('framesent', ({ payload }) => sent.push({ at: performance.now(), payload }));
      const tab = await sandbox.openTab({ before: (page) => page.on('websocket', listen) });
      await tab.status('Ready');
      async function time(prompt, expected) {
        sent = [];
        await tab.turn(prompt, async () => {
          await tab.shows(expected);
          await tab.button('Deny').click();
        });
        const when = (word) => sent.find(({ payload }) => payload.includes(word))?.at;
        assert.equal(when('findSections') !== undefined, prompt.startsWith('rename'));
        return when('checkScripts') - when('compareTypes');
      }
      const renames = await repeat(ROUNDS, (round) =>
        time(`rename${round}`, `1 scene · ${PREFABS} prefabs`),
      );
      const bodies = await repeat(ROUNDS, (round) =>
        time(`body${round}`, 'Allowing this lets Unity'),
      );
      const work = 'The guard of stored values, for a field that 5,000 prefabs store';
      return [
        { work, value: median(renames.slice(1)), unit: 'ms', atMost: 1000 },
        { work: 'The same, the first time', value: renames[0], unit: 'ms', atMost: 1000 },
        {
          work: 'The same when no serialized shape changes: no scene or prefab is read',
          value: median(bodies),
          unit: 'ms',
          atMost: 50,
        },
      ];
    },
  );
}
