import { html, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { MarkedToken } from 'marked';
import { InlineView } from '../shared/elements.ts';
import { inGroups } from '../shared/groups.ts';
import { BlockStream } from './block-stream.ts';
import { renderToken } from './templates.ts';

const BLOCKS_PER_GROUP = 32;

/** Markdown that may still be arriving. The root that holds it adopts `markdownStyles`. */
@customElement('ap-markdown')
export class Markdown extends InlineView {
  @property({ attribute: false }) text = '';
  @property({ attribute: false }) streaming = false;
  private readonly stream = new BlockStream();
  private blocks: MarkedToken[] = [];

  protected override willUpdate(changed: PropertyValues<this>) {
    // An update with no changed property means that the language changed, so all blocks are made anew.
    this.blocks = this.stream.read(this.text, this.streaming && changed.size > 0);
  }

  override render() {
    const growing = this.streaming ? this.blocks.at(-1) : undefined;
    const stage = this.streaming ? 'streaming' : 'finished';
    const block = (token: MarkedToken) =>
      guard([token], () => renderToken(token, token === growing ? 'growing' : stage));
    return inGroups(this.blocks, BLOCKS_PER_GROUP).map((group) =>
      guard(group, () => html`<div class="blocks">${group.map(block)}</div>`),
    );
  }
}
