/** How a source goes through its lists and tables, which says what to point out in their drawings. */

const wordsOf = (text: string): string[] => text.match(/[\w$]+/g) ?? [];

/** The names by which the source indexes `list`, with the bounds of such a `mid`, and the start of such a window. */
export function indexNames(source: string, list: string): string[] {
  const uses = source.matchAll(
    /([\w$]+)(?:\[|\.(?:charAt|charCodeAt)\()\s*(?:\+\+|--)?([\w$]+)\s*(?:[\]):]|\+\+|--|[+-]\s*\d)/g,
  );
  const counters = source.matchAll(/for +(\w+), *\w+ in enumerate\((\w+)\)/g);
  const names = [
    ...[...uses].filter(([, name]) => name === list).map(([, , index]) => index),
    ...[...counters].filter(([, , name]) => name === list).map(([, index]) => index),
  ];
  const halved = [...source.matchAll(/([\w$]+) *=([^=;\n]*(?:>> *1|\/ *2)[^;\n]*)/g)];
  const bounds = halved
    .filter(([, name]) => names.includes(name))
    .flatMap(([, , sum]) => wordsOf(sum));
  const widths = [...source.matchAll(/([\w$]+) *- *([\w$]+) *\+ *1\b/g)];
  const starts = widths.filter(([, end]) => names.includes(end)).map(([, , start]) => start);
  return [...new Set([...names, ...bounds, ...starts])].filter((name) => !/^\d/.test(name));
}

/** The names in each `table[row][column]`, where an index is a name, give or take a number. */
export function indexPairs(source: string, table: string): [row?: string, column?: string][] {
  const nameIn = (index: string) => /^\s*([a-z_$][\w$]*)\s*(?:[+-]\s*\d+\s*)?$/i.exec(index)?.[1];
  const pairsIn = (text: string) =>
    [...text.matchAll(/(?<![\w$])([\w$]+)!?\[([^[\]]*)\]!?(?:\[([^[\]]*)\])?/g)]
      .filter(([, name]) => name === table)
      .map(([, , row, column = '']): [string?, string?] => [nameIn(row), nameIn(column)])
      .filter(([row, column]) => row ?? column);
  // The cell of the answer, such as `dp[m][n]`, would be marked all along.
  const working = pairsIn(source.replace(/^\s*return\b.*/gm, ''));
  const pairs = working.length > 0 ? working : pairsIn(source);
  return [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
}

/** Whether items are taken off an end of the list, so that it is no table. */
export const isTakenFrom = (source: string, list: string): boolean =>
  [...source.matchAll(/(?<![\w$])([\w$]+)\.(?:shift|pop|pop_back|pop_front)\(/g)].some(
    ([, name]) => name === list,
  );
