export interface DemoText {
  thinking: string;
  looking: string;
  plan(from: number, to: number): string;
  done(speed: number): string;
  leftAlone: string;
  pinged(reply: string): string;
  scenePlan: string;
  sceneDone: string;
  sceneLeftAlone: string;
  dashPlan: string;
  dashLabel: string;
  dashWorks: string;
  dashFails: string;
  dashNotProven: string;
  long: string;
}

const code = (speed: number): string => `\`\`\`csharp
[SerializeField] private float m_Speed = ${speed}f;

private void Update()
{
    transform.position += new Vector3(m_Speed, 0f, 0f) * Time.deltaTime;
}
\`\`\``;

const steps = (line: (step: number) => string): string =>
  Array.from({ length: 80 }, (_, index) => `${index + 1}. ${line(index + 1)}`).join('\n');

export const DEMO_TEXT: Record<'en' | 'ja', DemoText> = {
  en: {
    thinking: 'The player’s speed is probably a serialized field. I should read the script first.',
    looking: 'I’m a scripted model with a few tricks. I’ll make the player faster. Let me look.',
    plan: (from, to) =>
      `\`m_Speed\` is **${from}** units a second, and I’d raise it to **${to}**. ` +
      'Try typing `compile` in the sandbox’s terminal before you answer: the card stays.',
    done: (speed) => `### The player is faster

${code(speed)}

A value already set in the Inspector **overrides** this default.

| Ask for | To see |
| --- | --- |
| a dash, or a wrong dash | a playtest that the editor judges |
| a long answer | streaming through \`reload 3000\` |
| a scene edit | old and new values, and a receipt |
| a ping | a Unity call that waits out a reload |`,
    leftAlone: 'Understood. `Player.cs` stays as it is.',
    pinged: (reply) => `The editor answered:\n\n> ${reply}`,
    scenePlan:
      'I’d add a coin, and tune the player, the prefab and its material. Type ' +
      '`inspector Player Player.m_Speed 5` in the sandbox’s terminal before you allow it, and the card asks again.',
    sceneDone:
      'Done. The receipt can revert one value, and `undo` in the terminal takes it all back.',
    sceneLeftAlone: 'The scene stays as it is.',
    dashPlan: 'I’ll add a dash on Space, and then have Unity play it.',
    dashLabel: 'Dash moves 5 m',
    dashWorks: 'Space now dashes, and the editor has measured it.',
    dashFails: 'The playtest failed: this dash is too short.',
    dashNotProven: 'I’ve stopped here, so the dash is not proven.',
    long: `Type \`reload 3000\` in the sandbox’s terminal while I count.\n\n${steps(
      (step) => `This is line **${step}**, and it arrives exactly once.`,
    )}`,
  },
  ja: {
    thinking: '移動速度はシリアライズされたフィールドのはず。まずスクリプトを読もう。',
    looking: '私は台本どおりに動くモデルです。プレイヤーを速くするため、まず確認します。',
    plan: (from, to) =>
      `\`m_Speed\` は毎秒 **${from}** なので、**${to}** に上げます。` +
      '答える前にサンドボックスのターミナルで `compile` と入力してみてください。カードは消えません。',
    done: (speed) => `### プレイヤーを速くしました

${code(speed)}

インスペクターで設定済みの値は、この初期値より**「優先」**されます。

| 頼み方 | 試せること |
| --- | --- |
| ダッシュ、間違ったダッシュ | エディターが判定するプレイテスト |
| 長い回答 | \`reload 3000\` をまたぐストリーミング |
| シーンの編集 | 変更前後の値と、変更の記録 |
| ping | リロードの完了を待つ Unity の呼び出し |`,
    leftAlone: '承知しました。`Player.cs` は変更しません。',
    pinged: (reply) => `エディターからの応答です。\n\n> ${reply}`,
    scenePlan:
      'コインを 1 枚追加し、プレイヤー、プレハブ、マテリアルを調整します。許可する前にターミナルで ' +
      '`inspector Player Player.m_Speed 5` と入力すると、カードがもう一度確認します。',
    sceneDone:
      '完了しました。値は 1 つずつ元に戻せます。ターミナルで `undo` と入力すると、すべて取り消せます。',
    sceneLeftAlone: 'シーンは変更しません。',
    dashPlan: 'スペースキーでダッシュできるようにして、Unity で実際に動かして確かめます。',
    dashLabel: 'ダッシュで 5 m 進む',
    dashWorks: 'スペースキーでダッシュできます。エディターで実測しました。',
    dashFails: 'プレイテストは失敗しました。このダッシュは距離が足りません。',
    dashNotProven: 'ここで中断しました。ダッシュは未確認です。',
    long: `数えている間に、ターミナルで \`reload 3000\` と入力してみてください。\n\n${steps(
      (step) => `これは **${step}** 行目です。どの行も一度だけ届きます。`,
    )}`,
  },
};
