import { css } from 'lit';
import { syntaxStyles } from '../styles/syntax.ts';

export const markdownStyles = css`
  ap-markdown {
    display: block;
    line-height: 1.6;
    overflow-wrap: anywhere;

    .blocks {
      contain-intrinsic-block-size: auto 1600px;
    }

    .blocks:not(:last-child) {
      content-visibility: auto;
    }

    :is(p, ul, ol, blockquote, .table, hr, ap-code-block) {
      margin: 0 0 8px;
    }

    .blocks:last-child > :last-child,
    blockquote > :last-child,
    li > :is(ul, ol) {
      margin-bottom: 0;
    }

    h2 {
      margin: 12px 0 4px;
      line-height: 1.35;
    }

    .blocks:first-child > h2:first-child {
      margin-top: 0;
    }

    .depth-1 {
      font-size: 1.25em;
    }

    .depth-2 {
      font-size: 1.12em;
    }

    strong {
      color: var(--text-strong);
      font-weight: 600;
    }

    :is(ul, ol) {
      padding-left: 1.9em;
    }

    .plus {
      list-style-type: '+ ';
    }

    .task-item {
      list-style: none;
    }

    .task {
      display: inline-block;
      width: 13px;
      height: 13px;
      margin: 0 6px 0 -19px;
      border: 1px solid var(--scrollbar);
      border-radius: 2px;
      background: var(--field);
      font-size: 11px;
      line-height: 11px;
      text-align: center;
      vertical-align: text-top;
      translate: 0 2px;
    }

    .task.checked::before {
      content: '✓';
    }

    blockquote {
      padding-left: 9px;
      border-left: 3px solid var(--rule);
      color: var(--text-muted);
    }

    hr {
      border: 0;
      border-top: 1px solid var(--rule);
    }

    :not(pre) > code {
      padding: 1px 4px;
      border-radius: var(--radius);
      background: var(--code);
    }

    .table {
      overflow-x: auto;
    }

    table {
      border-collapse: collapse;
      font-size: var(--size);
      overflow-wrap: normal;
    }

    :is(th, td) {
      min-width: 4em;
      padding: 3px 8px;
      border: 1px solid var(--rule);
      text-align: left;
    }

    th {
      background: var(--raised);
      font-weight: 600;
    }

    .center {
      text-align: center;
    }

    .right {
      text-align: right;
    }
  }

  ap-code-block {
    display: block;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--code);
    color: var(--text);

    .code-head {
      display: flex;
      align-items: center;
      justify-content: space-between;
      padding: 1px 1px 0 8px;
      color: var(--text-muted);
      font-size: var(--size-small);
      user-select: none;
    }

    pre {
      padding: 0 8px 7px;
      overflow-x: auto;
      overflow-wrap: normal;
    }

    code {
      display: block;
      width: max-content;
      contain-intrinsic-size: auto 0 auto 50lh;
    }

    code:not(:last-child) {
      content-visibility: auto;
    }
  }

  ${syntaxStyles}
`;
