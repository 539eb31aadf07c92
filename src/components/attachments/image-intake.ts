import { msg } from '@lit/localize';
import { html, nothing, type ReactiveController } from 'lit';
import { IMAGE_TYPES } from '../../state/attaching.ts';
import type { PanelView } from '../shared/elements.ts';
import { icon } from '../shared/icon.ts';

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

/** Images that are pasted, dropped or picked. In the docked window Unity reports the first two. */
export class ImageIntake implements ReactiveController {
  /** Files are being held over the page. */
  dragging = false;
  private connection = new AbortController();

  constructor(private readonly host: PanelView) {
    host.addController(this);
  }

  hostConnected() {
    this.connection = new AbortController();
    const { signal } = this.connection;
    window.addEventListener('dragover', (event) => this.onDragOver(event), { signal });
    window.addEventListener(
      'dragleave',
      (event) => event.relatedTarget ?? this.setDragging(false),
      { signal },
    );
    window.addEventListener('drop', (event) => this.onDrop(event), { signal });
  }

  hostDisconnected() {
    this.connection.abort();
  }

  readonly onPaste = (event: ClipboardEvent) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // Office programs add a picture of copied text; file managers add the name of a copied file.
    if (!files.length || (text && !files.some(({ name }) => text.endsWith(name)))) return;
    event.preventDefault();
    this.host.panel.attaching.addImages(files);
  };

  button() {
    const { surface, view, attaching } = this.host.panel;
    const pick = () =>
      surface === 'window'
        ? void attaching.pickImage()
        : this.host.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
    const picked = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      attaching.addImages([...(input.files ?? [])]);
      // Without this, picking the same file again would fire no change event.
      input.value = '';
    };
    const input = html`<input
      type="file"
      hidden
      multiple
      accept=${IMAGE_TYPES.join()}
      @change=${picked}
    />`;
    return html`<button
        class="flat tip"
        aria-label=${msg('Attach an image')}
        ?disabled=${!view.active.get()}
        @click=${pick}
      >
        ${icon('image')}
      </button>
      ${surface === 'tab' ? input : nothing}`;
  }

  private onDragOver(event: DragEvent) {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    this.setDragging(true);
  }

  private onDrop(event: DragEvent) {
    if (!carriesFiles(event)) return;
    // The browser would leave the page for the file.
    event.preventDefault();
    this.setDragging(false);
    if (!this.host.hidden)
      this.host.panel.attaching.addImages([...(event.dataTransfer?.files ?? [])]);
  }

  private setDragging(dragging: boolean) {
    if (dragging !== this.dragging) this.host.requestUpdate();
    this.dragging = dragging;
  }
}
