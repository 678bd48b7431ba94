/** Parses LaTeX, once it is known that this will be quick. */
import type { Node } from '@unified-latex/unified-latex-types';
import { parseMinimal } from '@unified-latex/unified-latex-util-parse';
import { Refusal } from '../../../base/fault.ts';

/** The parser reads on to the end for every bracket that stays open, and recurses as they nest. */
const MOST_OPEN = 20;

const VERBATIM = String.raw`\\begin\{(verbatim\*?|lstlisting|minted|comment|filecontents\*?)\}[^]*?(\\end\{\1\}|$)`;
const TOKEN = new RegExp(
  String.raw`${VERBATIM}|\\verb\*?([^a-zA-Z*])[^]{0,200}?\3|\\(?:begin|end)\{[\w*]+\}|\\[^]|%.*|[{}$]`,
  'g',
);

const CLOSERS = new Map(Object.entries({ '{': '}', $: '$', '\\(': '\\)', '\\[': '\\]' }));

function refuseDeepNesting(latex: string): void {
  const awaited: string[] = [];
  for (const [token, verbatim, ending] of latex.matchAll(TOKEN)) {
    if (verbatim && !ending) throw new Refusal(`its ${verbatim} never ends`);
    if (verbatim) continue;
    const closer = token.startsWith('\\begin{')
      ? token.replace('begin', 'end')
      : CLOSERS.get(token);
    if (token === awaited.at(-1)) awaited.pop();
    else if (closer && awaited.push(closer) > MOST_OPEN)
      throw new Refusal(`it has more than ${MOST_OPEN} brackets open at once`);
  }
}

/** The parser takes a `%` in an address for a comment, and knows only some ways to write code. */
const inCommonForms = (latex: string): string =>
  latex
    .replace(/\\(url|href)\{[^{}\s]*\}/g, (link) => link.replace(/\\?%/g, '\\%'))
    .replace(
      /\\(?:lstinline(?:\[[^\]\n]{0,200}\])?|mint(?:inline)?\{\w+\})(?:\{([^{}\n]*)\}|([^\w\s{])(.{0,200}?)\2)/g,
      (_, braced?: string, _mark?: string, marked?: string) => `\\verb\x01${braced ?? marked}\x01`,
    )
    .replace(/\\(lstinline|mint|mintinline)\b/g, '\\texttt')
    .replace(/\\(begin|end)\{Verbatim\}/g, '\\$1{lstlisting}');

export function parseLatex(latex: string): Node[] {
  const source = inCommonForms(latex);
  refuseDeepNesting(source);
  return parseMinimal(source).content;
}
