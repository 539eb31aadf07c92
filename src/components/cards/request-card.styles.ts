import { css } from 'lit';
import { SMALL_WINDOW } from '../styles/tokens.ts';

export const requestStyles = css`
  /* The last resort, where even the terms and the buttons do not fit. */
  .card {
    overflow-y: auto;
  }

  .card-head {
    flex-wrap: nowrap;
    align-items: start;
  }

  .card-head > .icon {
    margin-top: 2px;
  }

  .heading {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    min-width: 0;
    overflow-wrap: anywhere;

    h2 {
      flex: 1 1 auto;
    }

    p {
      color: var(--text-muted);
      font-size: var(--size-small);
    }
  }

  .collapse {
    display: none;
    margin: -2px -5px -2px 0;

    .icon {
      color: inherit;
      rotate: 90deg;
    }
  }

  .card-body {
    min-height: 44px;
    border-block: 1px solid var(--border);
    background: var(--code);
  }

  .warning-line {
    display: flex;
    gap: 6px;
    padding: 5px 8px;
    border-bottom: 1px solid var(--rule);

    .icon {
      margin-top: 2px;
      color: var(--warning);
    }
  }

  #terms {
    padding: 5px 8px 0;
    overflow-wrap: anywhere;
  }

  .reason-fate {
    padding: 4px 8px 0;
    font-size: var(--size-small);
  }

  .reason[type='text'] {
    flex: 1 1 170px;
    width: auto;
  }

  .answers {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 6px;
  }

  #keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 2px 7px;
    padding: 0 8px 5px;
    color: var(--text-muted);
    font-size: var(--size-small);
    user-select: none;
  }

  kbd {
    padding: 0 3px;
    border: 1px solid var(--scrollbar);
    border-radius: var(--radius);
    font: inherit;
    font-size: 10px;
  }

  .live kbd {
    border-color: var(--primary);
    background: var(--primary);
    color: white;
  }

  /* In a low, wide window, a shorter foot leaves more lines for the body. */
  @media (height < 480px) and (width >= 700px) {
    .card-foot {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(400px, auto);
      align-items: center;

      > * {
        grid-column: 1 / -1;
      }

      > #terms {
        grid-area: 1 / 1;
        padding-block: 2px;
      }

      > .actions {
        grid-area: 1 / 2;
      }
    }

    .reason-fate,
    #keys:not(.live) {
      display: none;
    }
  }

  @media ${SMALL_WINDOW} {
    .collapse {
      display: inline-flex;
    }

    :host(:not([collapsed])) .card {
      box-shadow: 0 -2px 10px rgb(0 0 0 / 35%);
    }

    :host([collapsed]) :is(.card-body, .card-foot) {
      display: none;
    }

    :host([collapsed]) .collapse .icon {
      rotate: -90deg;
    }
  }
`;
