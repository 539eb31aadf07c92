import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { LossCause, NoteCode, NoteRow } from '../../bridge/view.ts';
import { callWords } from '../calls/call-words.ts';
import { withoutInternalPaths } from '../calls/call.ts';
import { detailText, helpBox, type Severity } from '../shared/help-box.ts';
import { LOSS_CAUSES } from '../shared/loss-cause.ts';

/** A `marker` is a labelled line across the transcript. */
const NOTES: Record<NoteCode, [Severity | 'marker', (detail: string) => string]> = {
  stopped: ['marker', () => msg('You stopped this turn')],
  paused: ['marker', () => msg('Paused at your limit')],
  playAllowed: ['marker', () => msg('Claude may play and test in this chat')],
  compacted: ['marker', () => msg('Earlier messages were summarised to make room')],
  cleared: ['marker', () => msg('Claude has forgotten everything above')],
  cliExited: [
    'error',
    () => msg('Claude Code quit unexpectedly. The panel restarts it, unless it keeps quitting.'),
  ],
  interrupted: [
    'warning',
    // The note before it has said that the CLI quit.
    (cause) =>
      `${msg('This turn was cut off.')} ${cause === 'cli' ? '' : LOSS_CAUSES[cause as Exclude<LossCause, 'cli'>]()}`,
  ],
  permissionDropped: [
    'warning',
    (name) =>
      msg(
        str`The request “${callWords({ name }).action}” was dropped. It was neither approved nor denied, and has not run.`,
      ),
  ],
  callUnknown: [
    'warning',
    (name) =>
      msg(
        str`“${callWords({ name }).action}” was cut off, so its outcome is unknown. It is not run again: check in Unity whether it took effect.`,
      ),
  ],
  autoContinued: [
    'marker',
    (reason) =>
      reason === 'compile'
        ? msg('Continuing automatically with the compile result')
        : msg('Continuing automatically after the interruption'),
  ],
  autoContinueOff: [
    'info',
    (reason) =>
      reason === 'compile'
        ? msg(
            'The compile result was not sent to Claude, because auto-continue after a compile is off.',
          )
        : msg('Nothing was sent to Claude, because auto-continue after an interruption is off.'),
  ],
  continueWithdrawn: [
    'warning',
    (reason) =>
      reason === 'compile'
        ? msg('The compile result could not be sent within a minute, and was withdrawn.')
        : msg('The message to continue could not be sent within a minute, and was withdrawn.'),
  ],
  notResumed: [
    'warning',
    () => msg('This conversation could not be resumed, so Claude does not remember what is above.'),
  ],
  cliNotice: ['warning', () => msg('Claude Code reports:')],
  modelFellBack: ['info', () => msg('Another model has taken over from the one that was chosen.')],
  turnFailed: ['error', () => msg('This turn ended with an error.')],
  panelFolderRefused: [
    'warning',
    () => msg('A tool was refused access to the panel’s private folder.'),
  ],
  scriptRefused: [
    'info',
    () =>
      msg(
        'This script was not written directly. Claude was told to change it in a way that is checked before Unity sees it.',
      ),
  ],
  assetIdRefused: [
    'info',
    () => msg('A command would have broken the references to this asset, so it was not run.'),
  ],
  openSceneRefused: [
    'info',
    () => msg('This file is open in Unity, so Claude was told to change it through the editor.'),
  ],
  applyFailed: ['error', () => msg('The script changes were not applied.')],
  applyConflicts: [
    'error',
    () =>
      msg(
        'Nothing was applied, since Claude’s changes clash with your own. Ask Claude to join them in:',
      ),
  ],
  scriptsMerged: ['info', () => msg('Claude’s changes were joined with your own edits in:')],
  scriptsDiscarded: ['info', () => msg('Unapplied changes to these scripts were discarded:')],
  waitingScriptsDropped: [
    'warning',
    () => msg('The rewind called off these script changes, which waited for Play mode to end:'),
  ],
  commitDeferred: [
    'info',
    () => msg('The approved scripts will move into the project when Play mode ends.'),
  ],
  commitFailed: ['error', () => msg('The approved scripts could not be moved into the project.')],
  projectCommandsChanged: [
    'warning',
    () => msg('This project’s commands changed on disk, and the changes were not loaded.'),
  ],
  rewound: [
    'marker',
    (what) =>
      what === 'files'
        ? msg('Files were rewound')
        : what === 'conversation'
          ? msg('The conversation was rewound')
          : msg('Files and conversation were rewound'),
  ],
  takenBack: ['info', () => msg('You took back a turn’s change to this file:')],
  takeBackFailed: ['error', () => msg('The file was not taken back.')],
  rewindHeldBack: [
    'warning',
    () =>
      msg(
        'Nothing was rewound: the project has changed since the preview. Choose Rewind again to see what would break.',
      ),
  ],
  rewindLeft: ['info', () => msg('The rewind left these as they are:')],
  rewindFailed: ['error', () => msg('The rewind failed.')],
  droppedByUpdate: [
    'warning',
    (what) =>
      what === 'scripts'
        ? msg(
            'The panel was updated, so the approved script changes that were waiting were not applied. They are listed above the message box, where you can apply them.',
          )
        : msg(
            'The panel was updated, so the rewind that you asked for was not finished. Rewind again if you still want it.',
          ),
  ],
  requestFailed: ['error', () => msg('What you asked for could not be done.')],
  journalDamaged: [
    'warning',
    () =>
      msg(
        'Part of the panel’s journal, the file that holds this chat, could not be read, so some messages may be missing. The damaged file is kept here:',
      ),
  ],
  rebuilt: [
    'info',
    () =>
      msg(
        'The missing messages were restored from Claude Code’s own record. Their receipts are lost, and a rewind cannot take back what they changed.',
      ),
  ],
  broughtAlong: ['info', () => msg('This chat was brought along from:')],
  internalError: ['error', () => msg('The panel ran into an internal error.')],
};

/** The text of these notes already includes their detail. */
const DETAIL_IN_WORDS: NoteCode[] = [
  'interrupted',
  'permissionDropped',
  'callUnknown',
  'panelFolderRefused',
  'autoContinueOff',
  'continueWithdrawn',
  'droppedByUpdate',
];

export function renderNote({ code, detail }: NoteRow) {
  // Rows that another release of the page cached may have other codes.
  if (!Object.hasOwn(NOTES, code)) return nothing;
  const [look, words] = NOTES[code];
  if (look === 'marker') return html`<p class="marker">${words(detail)}</p>`;
  // The user may need to find the damaged file.
  const shown = code === 'journalDamaged' ? detail : withoutInternalPaths(detail);
  return helpBox(
    look,
    html`<p>${words(detail)}</p>
      ${DETAIL_IN_WORDS.includes(code) ? nothing : detailText(shown)}`,
  );
}
