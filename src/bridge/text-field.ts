export type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Past this many characters before the caret, its place is an estimate. */
const LONGEST_MEASURED = 20_000;
const LAYOUT_PROPERTIES = [
  'font-family',
  'font-size',
  'font-weight',
  'line-height',
  'letter-spacing',
  'tab-size',
  'padding',
];

/** The element that has focus, inside however many shadow roots. */
export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

export function focusedTextField(): TextField | null {
  const element = focusedElement();
  if (element instanceof HTMLTextAreaElement) return element;
  return element instanceof HTMLInputElement && element.type === 'text' ? element : null;
}

export function selectedText(): string {
  const field = focusedTextField();
  const inField = field?.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? 0);
  return inField || (getSelection()?.toString() ?? '');
}

/** The top of the caret in the viewport. A field does not report it, so this lays out a hidden copy. */
export function caretBox(field: TextField): { x: number; y: number; height: number } {
  const style = getComputedStyle(field);
  const twin = document.createElement('div');
  for (const name of LAYOUT_PROPERTIES) twin.style.setProperty(name, style.getPropertyValue(name));
  Object.assign(twin.style, {
    position: 'fixed',
    inset: '0 auto auto 0',
    visibility: 'hidden',
    boxSizing: 'border-box',
    width: `${field.clientWidth}px`,
    whiteSpace: field instanceof HTMLTextAreaElement ? 'pre-wrap' : 'pre',
    overflowWrap: 'break-word',
  });

  const caret =
    (field.selectionDirection === 'backward' ? field.selectionStart : field.selectionEnd) ?? 0;
  const start = Math.max(0, caret - LONGEST_MEASURED);
  // The rest of the word decides which line the caret is on.
  const rest = document.createElement('span');
  rest.textContent = `\u2060${field.value.slice(caret, caret + 80)}`;
  twin.append(field.value.slice(start, caret), rest);
  document.body.append(twin);
  const { left, top, height } = rest.getClientRects()[0] ?? new DOMRect();
  twin.remove();

  const box = field.getBoundingClientRect();
  const x = box.left + field.clientLeft + left - field.scrollLeft;
  const y = start > 0 ? box.bottom : box.top + field.clientTop + top - field.scrollTop;
  return {
    x: Math.round(Math.min(Math.max(x, box.left), box.right)),
    y: Math.round(Math.min(Math.max(y, box.top), box.bottom - height)),
    height: Math.round(height),
  };
}
