import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { RowSignal } from '../../state/view-state.ts';
import { markdownStyles } from '../markdown/markdown.styles.ts';
import { PanelView } from '../shared/elements.ts';
import { DoneEvent } from '../shared/events.ts';
import { icon } from '../shared/icon.ts';
import { sceneChangeStyles } from '../shared/scene-change.styles.ts';
import { toolInputStyles } from '../shared/tool-input.ts';
import { controlStyles } from '../styles/controls.ts';
import { disclosureStyles } from '../styles/disclosure.ts';
import { receiptStyles } from './receipt.styles.ts';
import { inRuns, RowGroups, type RowGroup } from './row-groups.ts';
import './row.ts';
import { ScrollKeeper } from './scroll-keeper.ts';
import './tool-run.ts';
import { toolStyles } from './tool.styles.ts';
import { transcriptStyles } from './transcript.styles.ts';

/** The conversation. It follows the end until the user scrolls away, and remembers where to. */
@customElement('ap-transcript')
export class Transcript extends PanelView {
  static override styles = [
    controlStyles,
    disclosureStyles,
    markdownStyles,
    toolInputStyles,
    sceneChangeStyles,
    transcriptStyles,
    toolStyles,
    receiptStyles,
  ];

  @query('.scroller') scroller!: HTMLElement;
  @query('.content') private content!: HTMLElement;
  @state() private atEnd = true;
  private readonly groups = new RowGroups(
    this,
    () => !this.panel.transcript.position(this.panel.view.conversationId.get()),
  );
  private shownConversation?: string;
  private keeper?: ScrollKeeper;
  /** Changes when all rows are replaced: by another conversation's, or by a new lease's. */
  private source?: string;
  private shownRows?: readonly RowSignal[];

  followEnd(): void {
    this.panel.transcript.setPosition(this.panel.view.conversationId.get(), null);
    this.keeper?.hold(null);
  }

  /** Stays where it is, even at the end. */
  holdWhatShows(): void {
    this.keeper?.holdWhatShows();
  }

  /** Goes to a row, which need not be rendered yet. */
  goTo(row: string): void {
    const position = { row, part: null, offset: 0 };
    this.panel.transcript.setPosition(this.panel.view.conversationId.get(), position);
    this.keeper?.hold(position);
    this.requestUpdate();
  }

  override render() {
    const { rows, active, conversationId } = this.panel.view;
    if (conversationId.get() !== this.shownConversation) this.groups.forget();
    this.shownConversation = conversationId.get();
    const place = this.panel.transcript.position(this.shownConversation);
    const groups = this.groups.arrange(rows.get(), place?.row);
    return html`<div
        class="scroller"
        role="log"
        tabindex=${rows.get().length ? 0 : -1}
        aria-label=${msg('Conversation')}
        aria-live=${active.get() ? 'polite' : 'off'}
      >
        <div class="content" @click=${this.holdOpenedRow}>
          ${repeat(
            groups,
            ({ key }) => key,
            (group) => this.group(group),
          )}
        </div>
      </div>
      <button class="jump" ?hidden=${this.atEnd} @click=${this.jump}>
        ${icon('arrowDown')}${msg('Jump to latest')}
      </button>`;
  }

  protected override updated() {
    const { view, transcript } = this.panel;
    this.keeper ??= new ScrollKeeper(this.scroller, this.content, {
      moved: (position) => transcript.setPosition(view.conversationId.get(), position),
      settled: (atEnd) => (this.atEnd = atEnd),
      rowWithin: (group, fraction) => this.groups.rowWithin(group, fraction),
    });
    this.groups.watch(this.scroller);
    const conversation = view.conversationId.get();
    const source = `${view.connection.get().state}/${conversation}`;
    if (source !== this.source) this.keeper.hold(transcript.position(conversation));
    else if (view.rows.get() !== this.shownRows) this.keeper.settleSoon();
    this.shownRows = view.rows.get();
    this.source = source;
  }

  private group({ key, rows, latest, rendered }: RowGroup) {
    if (!rendered) return html`<div class="rows unrendered" data-group=${key}></div>`;
    const { panel } = this;
    const run = (signals: [RowSignal, ...RowSignal[]]) =>
      signals[0].kind === 'tool'
        ? html`<ap-tool-run .panel=${panel} .rows=${signals}></ap-tool-run>`
        : html`<ap-row .panel=${panel} .row=${signals[0]}></ap-row>`;
    // Old rows that are rendered late are no news for a screen reader.
    return html`<div class="rows" data-group=${key} aria-live=${latest ? nothing : 'off'}>
      ${guard(rows, () => repeat(inRuns(rows), ([{ id }]) => id, run))}
    </div>`;
  }

  private holdOpenedRow(event: Event) {
    const opens = (target: EventTarget) =>
      target instanceof Element && target.matches('summary, [aria-expanded]');
    if (event.composedPath().some(opens)) this.holdWhatShows();
  }

  private jump() {
    this.followEnd();
    this.dispatchEvent(new DoneEvent());
  }
}
