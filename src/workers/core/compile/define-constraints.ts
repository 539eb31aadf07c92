// An assembly definition's `defineConstraints`. All must hold, and each is terms joined by "||".

export const isSymbol = (text: string): boolean => /^[\p{L}_][\p{L}\p{N}_]{0,246}$/u.test(text);

const termsOf = (constraint: string): string[] => constraint.split('||').map((term) => term.trim());
const symbolOf = (term: string): string => term.replace(/^!/, '');

export const isValidConstraint = (constraint: string): boolean =>
  constraint
    .split('||')
    .filter((term) => term !== '')
    .every((term) => isSymbol(symbolOf(term.trim())));

/** Unlike C#, Unity drops "A || !A", and reads "!A || !B" as neither. */
export function constraintHolds(constraint: string, defines: string[]): boolean {
  const terms = termsOf(constraint);
  if (!terms.map(symbolOf).every(isSymbol)) return false;
  const wanted = terms.filter((term) => !term.startsWith('!') && !terms.includes(`!${term}`));
  const unwanted = terms
    .filter((term) => term.startsWith('!') && !terms.includes(symbolOf(term)))
    .map(symbolOf);
  const has = (symbol: string): boolean => defines.includes(symbol);
  return wanted.some(has) || (unwanted.length > 0 && !unwanted.some(has));
}
