import { css } from 'lit';

export const settingsStyles = css`
  :host {
    container-type: inline-size;
  }

  h2 {
    margin-bottom: 6px;
    font-size: 14px;
  }

  .help-box {
    margin-bottom: 8px;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .setting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px 10px;
    padding: 8px 0;
    border-top: 1px solid var(--rule);
  }

  .label {
    font-weight: 600;
    line-height: 22px;
  }

  .value {
    padding-top: 2px;
  }

  .level-confirmation .help-box {
    margin: 6px 0 0;
  }

  textarea {
    display: block;
    field-sizing: content;
    min-height: calc(3lh + 6px);
    max-height: 40vh;
    resize: none;
  }

  button[aria-disabled='true'] {
    opacity: 0.5;
  }

  .report {
    max-height: 220px;
    margin-top: 4px;
    overflow-y: auto;
    font-size: var(--size-small);
  }

  .rules {
    display: grid;
    gap: 4px;
    margin: 0;
    padding: 0;

    li {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: start;
      gap: 6px;
    }

    .hint {
      margin: 0;
    }
  }

  .hint {
    margin-top: 3px;
    color: var(--text-muted);
    font-size: var(--size-small);
    overflow-wrap: anywhere;
  }

  .meaning {
    margin: 0 0 6px 19px;
  }

  .meaning .icon {
    width: 12px;
    height: 12px;
    margin-right: 4px;
    color: var(--warning);
    vertical-align: -2px;
  }

  .unity-controls {
    margin-bottom: 4px;

    div {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0 8px;
    }

    dd {
      font-weight: 600;
    }
  }

  button.link,
  button.link:hover:enabled {
    padding: 0;
    border: 0;
    background: none;
    color: var(--link);
    text-align: start;
    text-decoration: underline;
    cursor: pointer;
  }

  p + button {
    margin-top: 4px;
  }

  @container (min-width: 390px) {
    .setting {
      grid-template-columns: max(140px, 28%) minmax(0, 1fr);
    }
  }

  .limit {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    margin-bottom: 3px;

    input[type='text'] {
      width: 90px;
    }
  }

  .not-saved {
    color: var(--error);
  }

  :not([aria-invalid='true']) + .not-saved {
    display: none;
  }

  ap-alert-trial {
    display: grid;
    justify-items: start;
    gap: 4px;
    margin-top: 4px;
  }
`;
