// What shows in place of a conversation.
import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Surface } from '../bridge/host-messages.ts';
import type { PageState } from '../state/page-state.ts';
import './history/recent-chats.ts';
import { icon } from './shared/icon.ts';

const RECENT_SHOWN = 5;

export function emptyScreen(panel: PageState) {
  const summary = panel.view.summary.get();
  const welcome = html`<div class="notice">
    ${icon('bot')}
    <h2>${msg('What shall we work on?')}</h2>
    <p class="muted">
      ${msg('Claude can explain your scripts, track down a bug or write a new feature. Compile or enter Play mode whenever you like: the chat carries on.')}
    </p>
    <ul class="plain-list tips muted">
      <li><kbd>@</kbd> ${msg('Point to a file or a scene object')}</li>
      <li><kbd>/</kbd> ${msg('Run a command')}</li>
      <li><kbd>${icon('image')}</kbd> ${msg('Paste or drop a screenshot')}</li>
    </ul>
  </div>`;
  const recent = html`<div>
    <h2>${msg('Recent chats')}</h2>
    <ap-recent-chats
      .panel=${panel}
      .chats=${summary?.recent.slice(0, RECENT_SHOWN) ?? []}
    ></ap-recent-chats>
  </div>`;
  return html`<div class="page centered">
    ${summary?.setup ? nothing : welcome} ${summary?.recent.length ? recent : nothing}
  </div>`;
}

export function standbyScreen(panel: PageState, holder: Surface) {
  const where =
    panel.surface === 'window'
      ? msg('The panel is open in a browser tab')
      : holder === 'window'
        ? msg('The panel is open in the Unity window')
        : msg('The panel is open in another tab');
  return html`<div class="page centered">
    <div class="notice">
      ${icon('external')}
      <h2 aria-live="polite">${where}</h2>
      <p class="muted">
        ${msg('It runs in one place at a time. Your chat and draft come with it.')}
      </p>
      <button class="primary" @click=${() => panel.worker.ask('claim')}>${msg('Use here')}</button>
    </div>
  </div>`;
}
