import type { Copy, SchemaSyntax } from '../../syntax/schema.ts';

/** What is declared in a branch is known to all the others, or to nothing after it. */
const DECLARING = /\b(var|let|const|class|function)\b/;

/** Without semicolons, a line that begins with another sign may go on from the line before. */
const FRESH_START = /^\s*([\w${}]|\/[/*]|$)/;

function keepsMeaning({ edit, site, text }: Copy, source: string): boolean {
  const changed = edit.splices.flatMap((splice) => [
    splice.text,
    source.slice(splice.from, splice.to),
  ]);
  if (changed.some((code) => DECLARING.test(code)) || site.text.includes('use strict'))
    return false;
  return !!site.is.block || (FRESH_START.test(text) && FRESH_START.test(source.slice(site.to)));
}

export const schema: SchemaSyntax = {
  branch: { open: (condition) => `{if(${condition}){\n`, otherwise: '\n}else{\n', close: '\n}}' },
  both: (a, b) => `${a} && ${b}`,
  keepsMeaning,
  loadPrice: 1e4,
  // The engine reads the whole schema again for each value of the selector.
  longestCopy: 120,
};
