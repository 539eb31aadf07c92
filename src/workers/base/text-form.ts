import { BOM, withoutBom } from './text.ts';

/** The CLI's Write turns CRLF into LF, which would make every line of the file a change. */
export function inFormOf(original: string, text: string): string {
  const count = (ending: RegExp): number => original.match(ending)?.length ?? 0;
  const [crlf, lf] = [count(/\r\n/g), count(/(?<!\r)\n/g)];
  const isMixedStill = crlf > 0 && lf > 0 && text.includes('\r\n');
  const body =
    isMixedStill || crlf + lf === 0 ? text : text.replace(/\r?\n/g, crlf > lf ? '\r\n' : '\n');
  return (original.startsWith(BOM) ? BOM : '') + withoutBom(body);
}
