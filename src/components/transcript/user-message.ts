import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { UserRow } from '../../bridge/view.ts';
import type { PageState } from '../../state/page-state.ts';
import '../attachments/attachment-list.ts';
import { DoneEvent } from '../shared/events.ts';
import { icon } from '../shared/icon.ts';
import { isRepeatClick } from '../shared/input-guards.ts';
import './panel-message.ts';
import './queued-editor.ts';

const HOLDS: Record<NonNullable<UserRow['held']>, () => string> = {
  compiling: () => msg('Queued until Unity has compiled'),
  cliDown: () => msg('Queued until Claude Code is running'),
  paused: () => msg('Not sent. It waits for you'),
  noRoom: () => msg('Queued until one of the four running chats has finished'),
};

export function userMessage(row: UserRow, panel: PageState) {
  if (row.fromPanel) {
    return html`<ap-panel-message .text=${row.text}></ap-panel-message>${queueState(row)}`;
  }
  const editing = row.queued && panel.queuedEdits.get(row.id);
  const body = editing
    ? html`<ap-queued-editor .panel=${panel} .message=${row.id}></ap-queued-editor>`
    : html`<p class="verbatim">${row.text}</p>`;
  const attached = html`<ap-attachment-list
    .panel=${panel}
    .attachments=${row.attachments ?? []}
  ></ap-attachment-list>`;
  return html`<div class="bubble">
    <span class="for-screen-readers">${msg('You:')}</span>
    ${body} ${row.attachments?.length ? attached : nothing}
    ${queueState(row, editing ? nothing : queuedActions(row, panel))}
  </div>`;
}

function queueState({ queued, held }: UserRow, actions: unknown = nothing) {
  if (!queued) return nothing;
  return html`<div class="queue-state">
    <p class="queued">${icon('clock')}${held ? HOLDS[held]() : msg('Queued')}</p>
    ${actions}
  </div>`;
}

function queuedActions(row: UserRow, panel: PageState) {
  const disabled = !panel.view.active.get();
  const act = (type: 'withdraw' | 'sendQueued') => (event: MouseEvent) => {
    // The next message moves under the pointer, so a double click would act on it too.
    if (isRepeatClick(event)) return;
    event.target?.dispatchEvent(new DoneEvent());
    void panel.act({ type, message: row.id });
  };
  return html`<div class="actions">
    ${row.paused ? html`<button class="primary" ?disabled=${disabled} @click=${act('sendQueued')}>${msg('Send now')}</button>` : nothing}
    <button ?disabled=${disabled} @click=${() => panel.queuedEdits.begin(row)}>
      ${msg('Edit')}
    </button>
    <button ?disabled=${disabled} @click=${act('withdraw')}>${msg('Withdraw')}</button>
  </div>`;
}
