import { css } from 'lit';
import { SMALL_WINDOW } from './styles/tokens.ts';

export const appStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  header {
    display: flex;
    flex: none;
    border-bottom: 1px solid var(--border);
    background: var(--toolbar);
    user-select: none;
  }

  header > button.flat {
    flex: none;
    min-height: 24px;
    padding-inline: 8px;
    border-width: 0 0 0 1px;
    border-color: var(--border);
    border-radius: 0;
    outline-offset: -2px;
  }

  header > button.flat:first-child {
    border-width: 0 1px 0 0;
  }

  ap-chat-title {
    flex: 1;
    align-self: center;
    min-width: 0;

    button.flat {
      display: flex;
      max-width: 100%;
      min-height: 24px;
      padding-inline: 8px;
      border-radius: 0;
      outline-offset: -2px;
      color: var(--text-strong);
      font-weight: 600;
      cursor: text;
    }
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  ap-banners,
  ap-turn-offers {
    flex: none;
    max-height: 35vh;
    overflow-y: auto;
  }

  main > :is(.loading, [role='alert']) {
    padding: 6px var(--column-padding);
  }

  .stage {
    position: relative;
    flex: 1 1 0;
    overflow: clip;
    min-height: min(20vh, max(0px, 100vh - 500px));
  }

  .stage:has(.centered) {
    min-height: 0;
  }

  /* An open page needs room even beside a tall card, whose advice may be to open it. */
  .stage:has(.sheet) {
    min-height: 40vh;
  }

  ap-transcript,
  .page {
    position: absolute;
    inset: 0;
  }

  ap-transcript[inert] {
    visibility: hidden;
  }

  .page {
    overflow-y: auto;
    padding: 0 var(--column-padding);
  }

  .sheet {
    position: relative;
    padding: 10px 0;
  }

  .close {
    position: absolute;
    z-index: 1;
    top: 8px;
    right: 0;
  }

  .centered {
    display: grid;
    grid-template-columns: minmax(0, 380px);
    place-content: safe center;
    gap: 22px;
    padding-block: 12px;
  }

  .notice {
    display: grid;
    justify-items: center;
    gap: 8px;
    text-align: center;
    text-wrap: pretty;
    word-break: auto-phrase;
  }

  .notice > .icon {
    width: 32px;
    height: 32px;
    color: var(--text-muted);
    stroke-width: 1.4;
  }

  .notice h2 {
    font-size: 14px;
  }

  .tips {
    display: grid;
    gap: 4px;
    margin-top: 4px;
    text-align: start;

    li {
      display: flex;
      align-items: center;
      gap: 8px;
    }

    kbd {
      display: grid;
      flex: none;
      place-items: center;
      width: 22px;
      height: 20px;
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      font: inherit;
    }
  }

  .asides {
    min-height: 0;
    overflow-y: auto;
  }

  ap-find-bar {
    flex: none;
  }

  /* In a low window, a card needs the room more than the bars do. */
  @media (height < 480px) {
    .desk:has(ap-permission-card:not([hidden], [collapsed])) ~ .asides {
      display: none;
    }
  }

  .desk {
    display: contents;
  }

  ap-permission-card,
  ap-setup-card {
    margin: 4px var(--column-padding) 2px;
  }

  ap-composer {
    flex: none;
    margin: 4px var(--column-padding) 6px;
  }

  footer {
    flex: none;
    padding: 2px var(--gutter);
    border-top: 1px solid var(--border);
    background: var(--toolbar);
  }

  @media ${SMALL_WINDOW} {
    .desk:has(ap-permission-card:not([hidden], [collapsed])) {
      position: relative;
      display: flex;
      flex: 1 1 0;
      flex-direction: column;
      min-height: min(160px, 45vh);

      .stage {
        min-height: 0;
      }

      ap-permission-card {
        position: absolute;
        z-index: 2;
        inset: auto 0 0;
        max-height: calc(100% - 4px);
        margin: 0 4px;
      }
    }

    ap-permission-card[collapsed] {
      flex: none;
    }
  }

  @media (width > 480px) {
    header button.tip::after {
      display: none;
    }
  }

  @media (width < 340px) {
    .roomy-only {
      display: none;
    }
  }

  @media (max-width: 480px) {
    .wide-only {
      display: none;
    }
  }
`;
