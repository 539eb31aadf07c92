/** To at most `max` UTF-16 units, never inside a character. */
export const cutText = (text: string, max: number): string =>
  text.length <= max ? text : text.slice(0, max).replace(/[\ud800-\udbff]$/, '');

export const BOM = '\ufeff';

export const withoutBom = (text: string): string => (text.startsWith(BOM) ? text.slice(1) : text);
