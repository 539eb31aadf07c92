import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newProject, startSandbox, writeFiles } from './support/sandbox.ts';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { scripted, unity } from './support/steps.ts';
import { eventually } from './support/waiting.ts';

const settings = { autoApprove: 'unity' };
const AS_FOUND = { fixedStep: 0, runInBackground: false, keysHeld: 0, profiling: false };
const playtest = (steps, more = {}) => unity('playtest', { label: 'Check', steps, ...more });
const expect = (property, more) => ({ op: 'expect', object: 'Player', property, ...more });
const texts = ({ results }) => results.map(({ text }) => text);
const lastProof = (tab) => tab.log.locator('ap-proof').last();
const atStart = (name, members) => ({
  [`Assets/${name}.cs`]: `using UnityEngine;
public class ${name} : MonoBehaviour {
  [RuntimeInitializeOnLoadMethod] static void Begin() => new GameObject("${name}").AddComponent<${name}>();
  ${members}
}`,
});

test('the built-in model adds a dash and proves it, unfocused, in 3 requests and 1 card', async (t) => {
  const sandbox = await startSandbox(t, { project: newProject() });
  const tab = await sandbox.openTab();
  await sandbox.run('focus off', 'set runInBackground off');
  async function ask(prompt, ending) {
    await tab.send(prompt);
    await tab.shows('Then Claude plays the game to test it: Dash moves 5 m');
    await tab.button('Allow').click();
    await tab.shows(ending);
    await tab.status('Ready');
    return tab.log.locator('ap-receipt').last();
  }

  const receipt = await ask('Add a dash and prove it', 'the editor has measured it');
  const stops = sandbox.journal().filter(({ line }) => line?.includes('"type":"message_stop"'));
  assert.equal(stops.length, 3);
  await receipt.getByText('Playtests: 1 passed, 0 failed').waitFor();
  await receipt.getByText('7.867').waitFor();
  await receipt.getByRole('img', { name: /^Lowest 0.133\d*, highest 8/ }).waitFor();
  await receipt.getByRole('img', { name: 'Frame 43' }).waitFor();
  await sandbox.editorIs({ playing: false, ...AS_FOUND });

  const wrong = await ask('Now a wrong dash', 'this dash is too short');
  await wrong.getByText('Playtests: 0 passed, 1 failed').waitFor();
  await tab.log.locator('ap-receipt').first().getByText('Playtests: out of date').waitFor();
});

test('a run gives the same figures with Reload Domain on and off, and reads live values', async (t) => {
  const steps = [
    { op: 'set', object: 'Player', property: 'speed', value: 6 },
    { op: 'wait', seconds: 0.5 },
    expect('position', { equals: [3, 0, 0], change: true }),
    expect('m_Score', { equals: 1 }),
    { op: 'wait', object: 'Coins/Big Coin', property: 'Value', equals: 50 },
    { op: 'scene', scene: 'main' },
    expect('speed', { equals: 4 }),
  ];
  const inspect = (object, property) => unity('object_inspect', { object, property });
  const run = [playtest(steps, { watch: [{ object: 'Player', property: 'position.x' }] })];
  const bad = [playtest([expect('sped', { min: 1 })]), playtest([{ op: 'key', key: 'Spce' }])];
  const script = scripted({
    on: run,
    off: run,
    more: [...bad, inspect('Coins/Coin', 'position'), inspect('Time', 'timeScale')],
  });
  const { sandbox, tab } = await sharedSandbox(t, { script, settings });
  const replies = [];
  for (const reload of ['on', 'off']) {
    await sandbox.run(`set reloadDomain ${reload}`);
    await tab.turn(reload);
    replies.push(texts(sandbox)[0]);
    await sandbox.editorIs({ playing: false, domains: 2, ...AS_FOUND });
  }
  assert.equal(replies[0], replies[1]);
  assert.match(
    replies[0],
    /^Failed at step 4 \(expect\), frame 30: Player m_Score is 0, wanted 1\./,
  );
  assert.equal(replies[0].match(/^- held/gm).length, 3);

  await tab.turn('more');
  const [property, key, position, scale] = texts(sandbox);
  assert.match(
    property,
    /Step 1: Player has no property "sped"\. Nearest: m_Speed.*Nothing was run/,
  );
  assert.match(key, /^Step 1 \(key\): There is no key "Spce"/);
  assert.match(position, /position.*\[3\.0,1\.0,0\.0\]/);
  assert.match(scale, /timeScale.*1\.0/);
});

test('Stop, a lost host and the end of Play each release a key that is held', async (t) => {
  const hold = [playtest([{ op: 'key', key: 'W', seconds: 200 }])];
  const script = scripted({ stop: hold, end: hold, kill: hold });
  const sandbox = await startSandbox(t, { script, settings, project: newProject() });
  const tab = await sandbox.openTab();
  await sandbox.run('play');
  await tab.shows('Unity is in Play mode');
  const held = () => sandbox.editorIs({ keysHeld: 1, runInBackground: true });

  await tab.send('stop');
  await held();
  await tab.button('Stop').click();
  await sandbox.editorIs({ playing: true, ...AS_FOUND });
  await tab.status('Ready');

  await tab.turn('end', () => held().then(() => sandbox.run('stop')));
  assert.match(texts(sandbox)[0], /^Failed at step 1 \(key\).*Play mode was ended/);
  await lastProof(tab).getByText('Not finished').waitFor();
  await sandbox.editorIs({ playing: false, fixedStep: 0, runInBackground: false });

  await tab.send('kill');
  await held();
  process.kill((await sandbox.run('pids')).host, 'SIGKILL');
  await sandbox.editorIs({ playing: false, ...AS_FOUND });
});

test('an exception fails a run, and so does a press that the game never saw', async (t) => {
  const files = atStart(
    'Trap',
    'void Update() { if (Input.GetKey(KeyCode.X)) throw new System.Exception("罠"); }',
  );
  const press = [
    playtest([
      { op: 'wait', frames: 3 },
      { op: 'key', key: 'x' },
    ]),
  ];
  const script = scripted({
    seen: press,
    unseen: press,
    idle: [playtest([{ op: 'wait', frames: 3 }])],
  });
  const { sandbox, tab } = await sharedSandbox(t, { files, script, settings });
  await tab.turn('seen');
  assert.match(
    texts(sandbox)[0],
    /^Failed at step 2 \(key\), frame 4: An exception.*罠 Assets\/Trap\.cs:4/,
  );
  await tab.turn('idle');
  assert.match(texts(sandbox)[0], /^Passed: 3 frames.*checked nothing else/);
  await lastProof(tab).getByText('Nothing checked').waitFor();
  await sandbox.run('set gameEvents off');
  await tab.turn('unseen');
  await sandbox.run('set gameEvents on');
  assert.match(
    texts(sandbox)[0],
    /^Failed at step 2.*never saw the keyboard's x\. The old Input Manager/,
  );
});

test('a saved playtest runs again by name and by a click, and an edit puts it out of date', async (t) => {
  const steps = [{ op: 'wait', frames: 30 }, expect('position.x', { change: true, max: 2.5 })];
  const script = scripted({
    save: [playtest(steps, { save: '速さ 1' })],
    named: [unity('playtest', { run: '速さ 1.JSON' })],
  });
  const sandbox = await startSandbox(t, { script, settings, project: newProject() });
  const tab = await sandbox.openTab();
  await tab.turn('save');
  const file = 'Playtests/速さ 1.json';
  assert.deepEqual(JSON.parse(sandbox.read(file)).steps, steps);
  await tab.log.getByText('Playtests: 1 passed, 0 failed').waitFor();

  await sandbox.run('inspector Player Player.m_Speed 6');
  await tab.log.getByText('Playtests: out of date').waitFor();
  const asked = sandbox.requests.length;
  await tab.button('Run again').last().click();
  await tab.log.getByText('Playtests: 0 passed, 1 failed').waitFor();
  assert.equal(sandbox.requests.length, asked);

  const edited = sandbox.read(file).replace('2.5', '3.5').replace('[\n', '[ // 手で直した\n');
  writeFiles(sandbox.project, { [file]: `\ufeff${edited.replaceAll('\n', '\r\n')}` });
  await tab.turn('named');
  assert.match(texts(sandbox)[0], /^Passed: 1 of 1/);
  assert.match(
    JSON.stringify(sandbox.requests.at(-1).messages),
    /The user ran .*Check.* again\. Failed/,
  );

  // An asset keeps what is changed during Play mode.
  await sandbox.run('play');
  await sandbox.editorIs({ playing: true });
  await tab.log.getByText('Playtests: 1 passed, 0 failed').last().waitFor();
  await sandbox.run('inspector Assets/Materials/Gold.mat Material.m_RenderQueue 3000');
  await tab.log.getByText('Playtests: 1 passed, 0 failed').waitFor({ state: 'detached' });
});

test('a profile ranks the culprit, and compares with the capture before', async (t) => {
  const files = atStart(
    'Hog',
    'public static int Size = 200000; byte[] kept; void Update() { kept = new byte[Size]; for (var i = 0; i < Size * 5; i++) kept[i % Size]++; }',
  );
  const cure = [
    { op: 'set', object: 'Hog', property: 'Size', value: 0 },
    { op: 'wait', frames: 40 },
  ];
  const script = scripted({
    go: [
      unity('profile', { label: 'Idle', frames: 40 }),
      unity('profile', { label: 'Idle', steps: cure }),
    ],
  });
  const { sandbox, tab } = await sharedSandbox(t, { files, script, settings });
  await tab.turn('go');
  const [first, second] = texts(sandbox);
  assert.match(
    first,
    /By self time a frame:\n1\. Hog\.Update.*By garbage a frame:\n1\. Hog\.Update\(\) \[Invoke\]: 200\d{3} B/s,
  );
  assert.doesNotMatch(first, /EditorLoop|AgentPanel/);
  assert.match(second, /compared with "Idle".*Allocated: \d{1,4} B \(was 20\d{4}\)/s);
  await lastProof(tab)
    .getByRole('row', { name: /^Garbage 19\d(\.\d)? KB/ })
    .waitFor();
  await sandbox.editorIs({ playing: false, ...AS_FOUND });
});

test('with the Input System and uGUI, a menu is used, a stick moves, and the self-check passes', async (t) => {
  const files = {
    'Packages/manifest.json': {
      dependencies: { 'com.unity.inputsystem': '1.7.0', 'com.unity.ugui': '1.0.0' },
    },
    ...atStart(
      'Menu',
      `public static bool Jumping => UnityEngine.InputSystem.Keyboard.current.spaceKey.isPressed;
  public static string Hero; float leaned; int jumps, held; GameObject shade;
  GameObject Box(string name, float x) {
    var box = new GameObject(name, typeof(RectTransform));
    box.transform.SetParent(transform, false);
    ((RectTransform)box.transform).anchoredPosition = new Vector2(x, 400);
    box.AddComponent<UnityEngine.UI.Text>().text = name == "Start" ? "はじめる" : "";
    return box;
  }
  void Awake() {
    gameObject.AddComponent<Canvas>(); gameObject.AddComponent<UnityEngine.UI.GraphicRaycaster>();
    gameObject.AddComponent<UnityEngine.EventSystems.EventSystem>();
    var field = Box("Name", -300).AddComponent<UnityEngine.UI.InputField>();
    Box("Start", 0).AddComponent<UnityEngine.UI.Button>().onClick.AddListener(() => Hero = field.text);
    shade = Box("Shade", 0);
  }
  void Update() {
    if (UnityEngine.InputSystem.Keyboard.current.spaceKey.wasPressedThisFrame) { jumps++; shade.SetActive(false); }
    leaned += UnityEngine.InputSystem.Gamepad.current?.leftStick.ReadValue().x ?? 0;
    if (Jumping && ++held == 30) UnityEditor.EditorApplication.isPaused = true;
    // A real pad goes on reporting that its stick is at rest.
    if (UnityEngine.InputSystem.Gamepad.current is { } pad)
      using (UnityEngine.InputSystem.LowLevel.StateEvent.From(pad, out var rest)) {
        pad.leftStick.WriteValueIntoEvent(new Vector2(0, 0), rest);
        UnityEngine.InputSystem.InputSystem.QueueEvent(rest);
      }
  }`,
    ),
  };
  const start = { op: 'click', target: 'はじめる' };
  const of = (property, equals) => ({ op: 'expect', object: 'Menu', property, equals });
  const script = scripted({
    go: [
      playtest([{ op: 'listUi' }, start]),
      playtest([
        { op: 'key', key: 'Space' },
        { op: 'key', key: 'Space' },
        { op: 'type', target: 'Name', text: '勇者' },
        start,
        { op: 'gamepad', button: 'leftStick', value: [0.5, 0], frames: 10 },
        ...[of('Hero', '勇者'), of('jumps', 2), of('leaned', 5)],
      ]),
    ],
    hold: [
      playtest([{ op: 'key', key: 'Space', seconds: 200 }]),
      unity('object_inspect', { object: 'Menu', property: 'Jumping' }),
    ],
  });
  const sandbox = await startSandbox(t, { script, settings, project: newProject(files) });
  const tab = await sandbox.openTab();
  await sandbox.run('focus off');
  await tab.turn('go');
  const [blocked, played] = texts(sandbox);
  assert.match(
    blocked,
    /^Failed at step 2 \(click\).*Menu\/Shade is in front of it.*- InputField Menu\/Name/s,
  );
  assert.match(played, /^Passed: 3 of 3/);

  await sandbox.run(
    'focus on',
    'play',
    'menu Window/Agent Panel Tools/Run self-check of playtests',
  );
  const report = await eventually(() => sandbox.read('Logs/AgentPanel-self-check-playtests.txt'));
  assert.match(report, /^29 passed, 0 failed, 1 skipped$/m);

  await tab.turn('hold');
  await sandbox.editorIs({ paused: true });
  assert.match(texts(sandbox)[1], /Jumping.*false/);
});
