// The sandbox's built-in model: a fixed tour of the panel, in the language of the prompt.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addDash } from './demo-dash.ts';
import { DEMO_TEXT, type DemoText } from './demo-text.ts';
import type { Reply, Script } from './messages-api.ts';
import { readTurn, type Turn } from './turn.ts';

const PLAYER = 'Assets/Scripts/Player.cs';
const SPEED = /m_Speed = (\d+)f;/;
const PING = { tool: 'mcp__unity__uap_ping', input: {} };
const JAPANESE = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;
const WANTS_LONG = /\blong\b|長/i;
const WANTS_PING = /\bping\b/i;
const WANTS_SCENE = /\bscene\b|シーン/i;
const WANTS_DASH = /\bdash\b|ダッシュ/i;
const WANTS_IT_WRONG = /\bwrong\b|間違/i;
const SCENE_EDIT = {
  label: 'Add a bonus coin',
  steps: [
    {
      op: 'instantiate',
      prefab: 'Assets/Prefabs/Coin.prefab',
      parent: 'Coins',
      values: { localPosition: [9, 1, 0] },
    },
    { op: 'set', object: 'Player', values: { speed: 6 } },
    { op: 'set', object: 'Assets/Prefabs/Coin.prefab', values: { value: 25 } },
    { op: 'set', object: 'Assets/Materials/Gold.mat', values: { _Color: '#FF9900' } },
  ],
};

export function demoScript(project: string): Script {
  return async (request) => {
    const turn = readTurn(request);
    const text = DEMO_TEXT[JAPANESE.test(turn.prompt) ? 'ja' : 'en'];
    if (WANTS_LONG.test(turn.prompt)) return [{ text: typed(text.long) }];
    if (WANTS_SCENE.test(turn.prompt)) return editScene(turn, text);
    // A project given with --project may have no such file.
    const source = await readFile(join(project, PLAYER), 'utf8').catch(() => '');
    if (source && WANTS_DASH.test(turn.prompt))
      return addDash(
        turn,
        text,
        { path: join(project, PLAYER), source },
        WANTS_IT_WRONG.test(turn.prompt),
      );
    const speed = SPEED.exec(source)?.[1];
    if (speed && !WANTS_PING.test(turn.prompt)) return speedUp(turn, text, project, Number(speed));
    const [ping] = turn.results;
    return ping ? [{ text: typed(text.pinged(ping.text)) }] : [PING];
  };
}

function speedUp({ results }: Turn, text: DemoText, project: string, speed: number): Reply {
  const file_path = join(project, PLAYER);
  const [old_string, new_string] = [speed, speed + 2].map((value) => `m_Speed = ${value}f;`);
  const last = results.at(-1);
  if (last?.text.startsWith('Committed')) return [{ text: typed(text.done(speed)) }];
  switch (results.length) {
    case 0:
      return [
        { thinking: typed(text.thinking) },
        { text: typed(text.looking) },
        { tool: 'Read', input: { file_path } },
      ];
    case 1:
      return [
        { text: typed(text.plan(speed, speed + 2)) },
        { tool: 'Edit', input: { file_path, old_string, new_string } },
      ];
    case 2:
      // With the script gate off, the edit has reached the script already.
      if (last?.text.includes('UapStaging'))
        return [{ tool: 'mcp__unity__uap_scripts_commit', input: {} }];
      return [{ text: typed(last?.failed ? text.leftAlone : text.done(speed)) }];
    default:
      return [{ text: typed(text.leftAlone) }];
  }
}

function editScene({ results: [listed, edited] }: Turn, text: DemoText): Reply {
  if (!listed) return [{ tool: 'mcp__unity__uap_query_hierarchy', input: {} }];
  if (edited) return [{ text: typed(edited.failed ? text.sceneLeftAlone : text.sceneDone) }];
  return [{ text: typed(text.scenePlan) }, { tool: 'mcp__unity__uap_edit', input: SCENE_EDIT }];
}

async function* typed(text: string): AsyncGenerator<string> {
  for (const [piece] of text.matchAll(/.{1,8}/gsu)) {
    yield piece;
    await sleep(25);
  }
}
