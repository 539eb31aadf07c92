import { msg } from '@lit/localize';
import { html } from 'lit';
import { choice, riskySwitch, section, type Save } from './fields.ts';

export const reloadSettings = (save: Save) => [
  choice(
    save,
    {
      key: 'onReload',
      label: msg('When Unity reloads'),
      hint: msg('Takes effect from the next domain reload.'),
    },
    [
      [
        'keep',
        msg('Keep Claude Code running'),
        msg(
          'The turn carries on, and permission requests stay open. Unity tools wait until Unity is back.',
        ),
      ],
      [
        'restart',
        msg('Restart Claude Code'),
        msg(
          'The conversation is resumed, but a running turn is interrupted and its permission requests are dropped.',
        ),
      ],
    ],
  ),
  section(
    msg('Auto-continue'),
    html`${riskySwitch(save, {
        key: 'autoContinueAfterCompile',
        label: msg('After a compile'),
        hint: msg(
          'Sends the compile result if a turn applied script changes and ended before it was known. Claude may then change more files and use more tokens while you are away.',
        ),
      })}
      ${riskySwitch(save, {
        key: 'autoContinueInterruptedTurn',
        label: msg('After an interruption'),
        hint: msg(
          'Continues an interrupted turn without asking you. Claude may repeat a step that had already taken effect, or cause the same interruption again.',
        ),
      })}
      <p class="hint">
        ${msg('Neither has a limit on how often it chains. The compile chain ends when a turn applies no script change. Both end when Claude Code is suspended or you press Stop.')}
      </p>`,
  ),
];
