// The built-in model's proof: it adds a dash to the player, and has the editor play it.
import type { DemoText } from './demo-text.ts';
import type { Reply } from './messages-api.ts';
import type { Turn } from './turn.ts';

const UPDATE = /( *)private void Update\(\)\s*\{/;
const DISTANCE = /const float DashMetres = [\d.]+f;/;

const distance = (metres: number): string => `const float DashMetres = ${metres}f;`;

const withDash = (metres: number): string => `    private ${distance(metres)}
    private float m_DashLeft;

    private void Update()
    {
        if (Input.GetKeyDown(KeyCode.Space)) m_DashLeft = DashMetres;
        var step = Mathf.Clamp(30f * Time.deltaTime, 0f, m_DashLeft);
        m_DashLeft -= step;
        transform.position += Vector3.right * step;`;

const playtest = (label: string): object => ({
  label,
  watch: [{ object: 'Player', property: 'position.x' }],
  steps: [
    { op: 'wait', frames: 10 },
    { op: 'key', key: 'Space', frames: 2 },
    { op: 'wait', frames: 30 },
    { op: 'expect', object: 'Player', property: 'position.x', change: true, min: 5 },
    { op: 'screenshot' },
  ],
});

/** `source` is the player's script as it is now. A wrong dash is too short. */
export function addDash(
  { results }: Turn,
  text: DemoText,
  script: { path: string; source: string },
  isWrong: boolean,
): Reply {
  const [metres, last] = [isWrong ? 0.5 : 5, results.at(-1)];
  const prove = { tool: 'mcp__unity__uap_playtest', input: playtest(text.dashLabel) };
  if (!last) return [{ text: text.dashPlan }, { tool: 'Read', input: { file_path: script.path } }];
  if (/^(Passed|Failed)/.test(last.text))
    return [{ text: last.text.startsWith('Passed') ? text.dashWorks : text.dashFails }];
  if (last.failed) return [{ text: text.dashNotProven }];
  if (script.source.includes(distance(metres))) return [prove];
  const earlier = DISTANCE.exec(script.source)?.[0];
  const old_string = earlier ?? UPDATE.exec(script.source)?.[0];
  const new_string = earlier ? distance(metres) : withDash(metres);
  return [
    { tool: 'Edit', input: { file_path: script.path, old_string, new_string } },
    { tool: 'mcp__unity__uap_scripts_commit', input: {} },
    prove,
  ];
}
