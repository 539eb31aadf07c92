// A `|` in a table's code, or one too many in a row, would end its cell and drop the rest.

const CODE_OR_PIPE = /\\.|(`+)(?:(?!\1).)+\1|\|/g;

/** The table with those pipes escaped. */
export function withWholeCells(table: string, columns: number): string {
  const [header, rule, ...rows] = table.split('\n');
  const mend = (row: string): string => {
    let cells = 1;
    return row.replace(CODE_OR_PIPE, (part: string, _ticks, at: number) => {
      if (part !== '|') return part.startsWith('`') ? part.replace(/(?<!\\)\|/g, '\\|') : part;
      const isBorder = !row.slice(0, at).trim() || !row.slice(at + 1).trim();
      return isBorder || cells++ < columns ? part : '\\|';
    });
  };
  return [header, rule, ...rows.map(mend)].join('\n');
}
