import { css } from 'lit';

export const rewindStyles = css`
  .message {
    display: -webkit-box;
    margin-bottom: 8px;
    padding-left: 8px;
    overflow: hidden;
    border-left: 3px solid var(--primary);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }

  .option:has(:disabled) {
    color: var(--text-muted);
  }

  .file {
    margin-bottom: 4px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);

    summary {
      padding: 0 7px 0 3px;
    }

    b {
      flex: none;
      font-weight: 600;
    }

    .delete {
      color: var(--error);
    }

    .path {
      flex: 1;
    }

    .option {
      padding: 0 7px 3px 22px;
      color: var(--warning);
    }

    .option.merged {
      color: var(--text-muted);
    }
  }

  .file-diff {
    max-height: 260px;
    overflow-y: auto;
    background: var(--code);
  }

  .left .change-words > :not(.change-note) {
    color: var(--text-muted);
    text-decoration: line-through;
  }

  .risks {
    max-height: 35vh;
    overflow-y: auto;
  }

  .risk {
    display: flex;
    gap: 6px;
    margin-bottom: 6px;
    overflow-wrap: anywhere;

    .icon {
      flex: none;
      margin-top: 2px;
      color: var(--warning);
    }
  }

  .not-undone {
    margin: 0;
    padding-left: 18px;
    overflow-wrap: anywhere;
  }

  .decision {
    position: sticky;
    bottom: 0;
    margin: 8px 0 -10px;
    padding: 6px 0;
    border-top: 1px solid var(--rule);
    background: var(--window);

    .actions {
      justify-content: flex-end;
    }

    p {
      flex: 1 1 auto;
    }
  }
`;
