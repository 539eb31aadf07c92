import type { NoteCode, PlayModeAdvice, Row, ViewUpdate } from '../../../src/bridge/view.ts';
import { FACTS, granted, userRow } from '../state/fixtures.ts';
import { all, one, painted } from './page.ts';
import { PROBLEMS, toolRow } from './samples.ts';

export const note = (code: NoteCode, detail: string): Row => ({
  kind: 'note',
  id: code,
  code,
  detail,
});

export const advice = (change: Partial<PlayModeAdvice> = {}): PlayModeAdvice => ({
  control: 'dropdown',
  options: { ...FACTS.playModeOptions, enabled: true },
  reloadsDomain: true,
  reloadsScene: true,
  turn: 'keptThroughReload',
  ...change,
});

const HELD = [userRow('a', { held: 'compiling' }), userRow('b', { held: 'cliDown' })];

async function editFirst() {
  all('.queue-state button')[0].click();
  await painted();
}

/** Each state, and what brings it on screen in either language. */
export const RECOVERY_STATES: Record<string, [ViewUpdate, (() => unknown)?]> = {
  'an interruption': [
    granted({ interruption: { cause: 'reload', continuing: false } }, [
      toolRow('tool', { status: 'stopped' }),
      note('interrupted', 'reload'),
      note('permissionDropped', 'Edit'),
      note('callUnknown', 'uap_ping'),
      note('autoContinueOff', 'interruption'),
      note('continueWithdrawn', 'compile'),
      note('autoContinued', 'interruption'),
      userRow('panel', { fromPanel: true, queued: false, text: 'Your turn was cut off.' }),
    ]),
    () => one('ap-panel-message summary').click(),
  ],
  'an update': [
    granted({ interruption: { cause: 'update', continuing: false } }, [
      note('interrupted', 'update'),
      note('droppedByUpdate', 'scripts'),
      { ...note('droppedByUpdate', 'rewind'), id: 'rewind' },
    ]),
  ],
  'a stalled turn and a queue': [granted({ activity: 'working', stalled: true }, HELD), editFirst],
  'a suspended CLI': [
    granted({ setup: PROBLEMS.suspended, interruption: { cause: 'cli', continuing: true } }, [
      note('cliExited', 'Exit code 1'),
    ]),
    () => one('.card button').click(),
  ],
  'a rescued edit': [
    granted({}, HELD),
    async () => {
      await editFirst();
      const { panel } = document.querySelector('ap-app')!;
      panel.queuedEdits.type('a', 'Edited');
      panel.viewChanged({ rows: { length: 2, changed: [[0, userRow('a')]] } });
    },
  ],
  'the Play-mode advice': [
    granted({ playMode: advice({ control: 'checkboxes' }) }),
    () => one('header > button:last-child').click(),
  ],
};
