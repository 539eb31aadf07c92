import { css } from 'lit';

export const proofStyles = css`
  details {
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  :host([within]) details {
    margin-top: 6px;
    background: var(--raised);
  }

  summary {
    padding: 0 7px 0 3px;

    b {
      flex: 1;
      font-weight: 600;
      overflow-wrap: anywhere;
    }
  }

  .verdict {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
  }

  .unknown {
    color: var(--text-muted);
  }

  .good {
    color: var(--success);
  }

  .bad {
    color: var(--error);
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 0 8px 7px;
    overflow-wrap: anywhere;
  }

  .line {
    display: flex;
    gap: 5px;

    > :first-child {
      flex: none;
      padding-top: 2px;
      line-height: 0;
    }

    > :nth-child(2) {
      flex: 1 1 auto;
    }

    b {
      flex: none;
      max-width: 45%;
      text-align: end;
    }
  }

  ap-watch-charts,
  .shots {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(150px, 100%), 1fr));
    gap: 6px 10px;
  }

  ap-watch-charts:has(> :only-of-type) {
    grid-template-columns: minmax(0, 420px);
  }

  figure {
    margin: 0;
    font-size: var(--size-small);
  }

  figcaption {
    display: flex;
    justify-content: space-between;
    gap: 6px;
    color: var(--text-muted);

    b {
      flex: none;
      color: var(--text);
    }
  }

  .plot {
    display: flex;
    gap: 4px;
    height: 48px;
    padding: 4px;
    border-radius: var(--radius);
    background: var(--code);
  }

  .plot svg {
    flex: 1;
    min-width: 0;
    height: 100%;
    overflow: visible;
  }

  .plot path {
    fill: none;
    stroke: var(--link);
    stroke-width: 1.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .scale {
    display: grid;
    align-content: space-between;
    color: var(--text-muted);
    font-size: 10px;
    line-height: 1;
    text-align: end;
  }

  .profile {
    max-width: 520px;
    border-collapse: collapse;
    font-size: var(--size-small);

    th {
      font-weight: normal;
      text-align: start;
    }

    td,
    thead th + th {
      padding-left: 10px;
      text-align: end;
      white-space: nowrap;
    }

    thead th,
    .part {
      padding-top: 3px;
      border-bottom: 1px solid var(--rule);
      color: var(--text-muted);
    }
  }

  .actions span {
    font-size: var(--size-small);
  }
`;
