import { css } from 'lit';

export const receiptStyles = css`
  .open-diff {
    margin: 3px 0;
  }

  .receipt-box {
    padding: 5px 8px 6px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);

    .change {
      flex-wrap: wrap;
    }

    .change-object {
      margin-top: 1px;
    }

    .icon-error {
      color: var(--error);
    }

    .icon-check {
      color: var(--success);
    }
  }

  .receipt-title,
  .verdicts,
  .verdicts li {
    display: flex;
    align-items: center;
    gap: 5px;
  }

  .receipt-title {
    color: var(--text-strong);
    font-weight: 600;
  }

  .verdicts {
    flex-wrap: wrap;
    gap: 0 12px;
    margin-top: 2px;
    color: var(--text-muted);

    .good {
      color: var(--success);
    }

    .bad {
      color: var(--error);
    }
  }

  .receipt-part,
  .revert-state {
    color: var(--text-muted);
    font-size: var(--size-small);
  }

  .receipt-part {
    margin-top: 6px;
  }

  .receipt-item {
    display: flex;
    gap: 5px;
    padding: 1px 0;
    overflow-wrap: anywhere;

    .icon {
      margin-top: 2px;
    }

    .icon-asset {
      color: var(--text-muted);
    }
  }
`;
