import { css } from 'lit';

export const sceneChangeStyles = css`
  .change-object {
    display: flex;
    gap: 5px;
    margin-top: 4px;
    font-weight: 600;

    .icon {
      margin-top: 2px;
      color: var(--text-muted);
    }

    .namesake {
      color: var(--text-muted);
      font-weight: normal;
    }
  }

  .change {
    display: flex;
    align-items: start;
    gap: 6px;
    padding: 2px 0 2px 19px;
  }

  .change-words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 1px 7px;
    min-width: 0;
    overflow-wrap: anywhere;

    b {
      font-weight: 600;
    }

    code {
      /* A value moves to the next line whole, if it fits there. */
      display: inline-block;
      padding: 0 4px;
      border-radius: var(--radius);
    }

    .old {
      background: var(--removed);
    }

    .new {
      background: var(--added);
    }

    .destroys {
      color: var(--error);
    }
  }

  .swatch {
    width: 20px;
    height: 12px;
    margin-right: 4px;
    outline: 1px solid var(--text-muted);
    vertical-align: -1px;
  }

  .change-words code .file-link {
    color: inherit;
  }

  .change-note {
    flex: 100%;
    color: var(--warning);
    font-size: var(--size-small);
  }
`;
