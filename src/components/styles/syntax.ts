import { css } from 'lit';

/** The colours of code, in answers and in diffs. */
export const syntaxStyles = css`
  [data-syntax~='comment'],
  [data-syntax~='inserted'] {
    color: var(--syntax-comment);
  }

  [data-syntax~='keyword'],
  [data-syntax~='boolean'],
  [data-syntax~='property'],
  [data-syntax~='key'],
  [data-syntax~='tag'] {
    color: var(--syntax-keyword);
  }

  [data-syntax~='class-name'],
  [data-syntax~='builtin'],
  [data-syntax~='attr-name'],
  [data-syntax~='selector'],
  [data-syntax~='variable'] {
    color: var(--syntax-type);
  }

  [data-syntax~='function'] {
    color: var(--syntax-function);
  }

  [data-syntax~='string'],
  [data-syntax~='char'],
  [data-syntax~='attr-value'],
  [data-syntax~='deleted'] {
    color: var(--syntax-string);
  }

  [data-syntax~='number'],
  [data-syntax~='constant'] {
    color: var(--syntax-number);
  }
`;
