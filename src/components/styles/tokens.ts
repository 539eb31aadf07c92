import { css } from 'lit';

/** The media query under which a request's card covers the transcript. */
export const SMALL_WINDOW = css`(width < 340px), (height < 480px)`;

/** Unity's light and dark skins. Text colours differ from Unity's where contrast needs it. */
export const pageStyles = css`
  :root {
    color-scheme: dark;
    --window: light-dark(#c8c8c8, #383838);
    --toolbar: light-dark(#cbcbcb, #3c3c3c);
    --raised: light-dark(#d6d6d6, #414141);
    --field: light-dark(#f0f0f0, #2a2a2a);
    --code: light-dark(#e6e6e6, #2b2b2b);
    --hover: light-dark(#bcbcbc, #494949);
    --border: light-dark(#999999, #232323);
    --rule: light-dark(#adadad, #525252);
    --divider: light-dark(#bdbdbd, #353535);
    --button: light-dark(#e4e4e4, #585858);
    --button-hover: light-dark(#efefef, #656565);
    --button-border: light-dark(#9c9c9c, #303030);
    --button-text: light-dark(#090909, #eeeeee);
    --primary: light-dark(#33689f, #2c5d87);
    --primary-hover: light-dark(#2b5b8c, #356e9f);
    --selection: light-dark(#a3c4ea, #2c5d87);
    --accent: light-dark(#1a5fb0, #6aa9ee);
    --focus: var(--accent);
    --scrollbar: light-dark(#8f8f8f, #686868);

    --text: light-dark(#111111, #d6d6d6);
    --text-strong: light-dark(#000000, #f0f0f0);
    --text-muted: light-dark(#474747, #b8b8b8);
    --link: light-dark(#0b47a1, #8fbfff);
    --success: light-dark(#14571f, #86d38f);
    --warning: light-dark(#664400, #f4c430);
    --warning-mark: light-dark(#b07d00, #f4c430);
    --error: light-dark(#9a0f0f, #ffa099);
    --added: light-dark(#c4e5c7, #26402b);
    --removed: light-dark(#f2cdcb, #4d2b2b);
    --added-words: light-dark(#8fd198, #2f6b3a);
    --removed-words: light-dark(#eba19d, #873636);
    --found: light-dark(#f0dc82, #66561c);
    --found-current: #ffb347;
    --shadow: 0 1px 6px rgb(0 0 0 / 35%);

    --syntax-comment: light-dark(#3a5c33, #8fae82);
    --syntax-keyword: light-dark(#0d3fc4, #7db4f0);
    --syntax-type: light-dark(#0b6270, #5fd0b8);
    --syntax-function: light-dark(#6d4c12, #dcdca0);
    --syntax-string: light-dark(#9c1f1f, #e0a585);
    --syntax-number: light-dark(#6b2fa8, #cfa9ee);

    --font-japanese:
      'Yu Gothic UI', 'Meiryo UI', Meiryo, 'Hiragino Sans', 'Hiragino Kaku Gothic ProN',
      'Noto Sans CJK JP', 'Noto Sans JP';
    --font: Inter, 'Segoe UI', -apple-system, BlinkMacSystemFont, var(--font-japanese), sans-serif;
    --font-code:
      Consolas, Menlo, 'DejaVu Sans Mono', 'BIZ UDGothic', var(--font-japanese), monospace;
    --size: 12px;
    --size-small: 11px;
    --size-prose: 13px;
    --composing-filter: invert(1);
    --radius: 3px;
    --gutter: 10px;
    /* Keeps a readable column in the middle of a wide window. */
    --column-padding: max(var(--gutter), (100vw - 780px) / 2);
  }

  :root[data-skin='light'] {
    color-scheme: light;
    --composing-filter: none;
  }

  :root[data-unfocused] {
    --focus: var(--border);
    caret-animation: manual;
    caret-color: transparent;
  }

  html,
  body {
    height: 100%;
    margin: 0;
    overflow: hidden;
  }

  body {
    background: var(--window);
    color: var(--text);
    font: var(--size) / 1.5 var(--font);
    scrollbar-color: var(--scrollbar) transparent;
    tab-size: 4;
  }
`;
