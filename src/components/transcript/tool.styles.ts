import { css } from 'lit';

export const toolStyles = css`
  .run {
    margin: 3px var(--right-padding) 3px var(--column-padding);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .run .row {
    padding: 0;
  }

  .run > :is(ap-row, .run-head) ~ :is(ap-row, button.run-head) {
    border-top: 1px solid var(--divider);
  }

  .run > .unfolded {
    padding-left: 10px;
  }

  .run .row.thinking {
    padding-inline: 3px 7px;
  }

  ap-tool-card > details > summary,
  button.run-head {
    padding: 0 7px 0 3px;
  }

  ap-tool-card > details > summary:hover {
    background: var(--hover);
  }

  button.run-head {
    display: flex;
    justify-content: flex-start;
    width: 100%;
    min-height: 24px;
    border: 0;
    border-radius: 0;
    color: var(--text-muted);
    cursor: pointer;
  }

  .run-count {
    flex: none;
    color: var(--text);
  }

  .tool-words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 6px;
    min-width: 0;
    padding-block: 3px;
  }

  .tool-name {
    min-width: 0;
    font-weight: 600;
    overflow-wrap: anywhere;

    &:is(.read, .minor) {
      font-weight: normal;
    }
  }

  .tool-subject {
    flex: 1 1 7em;
    color: var(--text-muted);
  }

  .tool-automatic,
  .tool-counts,
  .tool-duration,
  .tool-status {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    color: var(--text-muted);
    font-size: var(--size-small);
  }

  .tool-status.running {
    color: var(--link);
  }

  .tool-status.waiting {
    color: var(--warning);
  }

  .tool-status.failed {
    color: var(--error);
  }

  .tool-body {
    position: relative;
    max-height: 340px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    background: var(--code);
  }

  .tool-automatic .icon {
    width: 11px;
    height: 11px;
  }

  .tool-reason {
    padding: 0 8px 4px 22px;

    .muted {
      display: block;
      font-size: var(--size-small);
    }
  }

  .tool-hint {
    padding: 4px 8px;
    color: var(--text-muted);
    font-size: var(--size-small);
  }

  .tool-id {
    padding-bottom: 0;
    font-family: var(--font-code);
    overflow-wrap: anywhere;
  }

  .thumbnails {
    display: flex;
    gap: 4px;
    height: min(150px, 40vh);
    margin: 0 8px 6px 22px;
    cursor: zoom-in;

    ap-blob-image {
      min-width: 0;
    }

    img {
      height: 100%;
      object-fit: contain;
      object-position: left top;
    }
  }

  ap-tool-card > details > ap-blob-image {
    padding: 6px 8px;
    border-top: 1px solid var(--border);
    background: var(--code);
  }

  ap-tool-output {
    display: block;
    padding: 0 8px 6px;

    .tool-hint {
      padding-inline: 0;
    }
  }

  .output-head {
    position: sticky;
    top: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin-right: -6px;
    background: var(--code);
    font-size: var(--size-small);
    user-select: none;
  }

  .pager {
    display: flex;
    align-items: center;

    button {
      width: 24px;
      min-height: 24px;
      font-size: 14px;
    }

    [aria-disabled='true'] {
      opacity: 0.5;
    }
  }

  .tool-progress,
  .live-steps {
    padding: 0 8px 6px 22px;
    color: var(--text-muted);
    font-size: var(--size-small);
  }

  .tool-progress p {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    margin: 2px 0;
    white-space: nowrap;
  }

  .live-steps b {
    font-weight: 600;
  }

  .agent-steps {
    margin: 0 0 6px 10px;
    padding-left: 3px;
    border-left: 2px solid var(--rule);

    > ap-markdown {
      padding: 2px 8px 2px 6px;
    }

    > ap-thinking {
      padding-left: 3px;
    }
  }

  [data-ansi~='grey'],
  [data-ansi~='dim'] {
    color: var(--text-muted);
  }

  [data-ansi~='red'] {
    color: var(--error);
  }

  [data-ansi~='green'] {
    color: var(--success);
  }

  [data-ansi~='yellow'] {
    color: var(--warning);
  }

  [data-ansi~='blue'] {
    color: var(--link);
  }

  [data-ansi~='magenta'] {
    color: var(--syntax-number);
  }

  [data-ansi~='cyan'] {
    color: var(--syntax-type);
  }

  [data-ansi~='bold'] {
    font-weight: 700;
  }

  [data-ansi~='italic'] {
    font-style: italic;
  }

  [data-ansi~='underline'] {
    text-decoration: underline;
  }

  @media (max-width: 480px) {
    .tool-automatic .roomy {
      display: none;
    }
  }

  @media (max-width: 340px) {
    .tool-duration {
      display: none;
    }
  }
`;
