import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Attachment } from '../../bridge/attachments.ts';
import type { PageState } from '../../state/page-state.ts';
import { DoneEvent } from '../shared/events.ts';
import { icon } from '../shared/icon.ts';
import { isRepeatClick } from '../shared/input-guards.ts';
import './attachment-list.ts';

/** Shows the draft's attachments, followed by offers to attach Unity's selection and open scene. */
export function draftChips(panel: PageState, attachments: Attachment[]) {
  const underWay = html`<span class="chip offer under-way muted">${msg('Attaching…')}</span>`;
  const more = panel.attaching.underWay.get().length ? [underWay] : offers(panel, attachments);
  if (!attachments.length && !more.length) return nothing;
  return html`<ap-attachment-list unsent .panel=${panel} .attachments=${attachments}
    >${more}</ap-attachment-list
  >`;
}

function offers(panel: PageState, attachments: Attachment[]) {
  const summary = panel.view.summary.get();
  if (!panel.view.active.get() || !summary?.context || summary.editor.link === 'away') return [];
  const { selection, scene } = summary.context;
  const offer = (what: 'selection' | 'scene', label: string, accessibleName: string) => {
    const attached = attachments.some(
      (other) =>
        other.kind === 'text' &&
        other.source === what &&
        other.label === label &&
        (what === 'scene' || other.key === selection?.key),
    );
    if (attached) return [];
    const attach = (event: MouseEvent) => {
      if (isRepeatClick(event)) return;
      event.target?.dispatchEvent(new DoneEvent());
      panel.attaching.describe(what);
    };
    return [
      html`<span class="chip offer">
        <button class="flat" aria-label=${accessibleName} @click=${attach}>
          ${icon('plus')}${icon(what)}<span class="ellipsis">${label}</span>
        </button>
      </span>`,
    ];
  };
  const selected =
    selection && selection.count > 1
      ? `${selection.name} +${selection.count - 1}`
      : selection?.name;
  return [
    ...(selected === undefined
      ? []
      : offer('selection', selected, msg(str`Attach the selection: ${selected}`))),
    ...(scene === null ? [] : offer('scene', scene, msg(str`Attach the scene: ${scene}`))),
  ];
}
