import { css } from 'lit';

export const unappliedStyles = css`
  section {
    margin: 4px var(--column-padding) 0;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .head {
    gap: 0 6px;
    padding: 2px 5px 2px 0;
  }

  .toggle {
    flex: 1 1 150px;
    justify-content: start;
    min-width: 0;
    text-align: start;
  }

  .toggle b {
    font-weight: 600;
  }

  .head .actions {
    margin-left: auto;
  }

  .late-click,
  .hint {
    padding: 0 8px 3px;
    font-size: var(--size-small);
  }

  ul.plain-list {
    max-height: 38vh;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: start;
    gap: 2px;
    padding-left: 7px;
    border-top: 1px solid var(--rule);
  }

  li > .option {
    flex: none;
  }

  ap-unapplied-file {
    flex: 1;
    min-width: 0;
  }

  summary {
    flex-wrap: wrap;
    gap: 0 5px;
    padding: 2px 7px 2px 0;
    font-size: var(--size-small);

    code {
      flex: 1 1 160px;
      font-size: inherit;
    }
  }

  .state {
    color: var(--warning);
  }

  .file-diff {
    background: var(--code);
  }
`;
