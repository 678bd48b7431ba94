/**
 * As plain text, KaTeX's formulas come twice: the hidden MathML with a line for each symbol, and then
 * what is drawn, with a line for each script.
 */

const LONGEST_FORMULA = 80;

/** So many are no coincidence. */
const ENOUGH = 3;

const squeezed = (text: string): string => text.replace(/\s/g, '');

/** Where the drawing starts, and the line in which it ends, if a formula starts at this line. */
function formulaAt(lines: string[], start: number): { drawn: number; last: number } | undefined {
  let symbols = '';
  for (let drawn = start + 1; drawn < Math.min(lines.length, start + LONGEST_FORMULA); drawn++) {
    if (!/^(?:[\d.]+|[a-z]{2,4}|.)$/u.test(lines[drawn - 1])) return undefined;
    symbols += squeezed(lines[drawn - 1]);
    let [echo, last] = [squeezed(lines[drawn]), drawn];
    while (
      echo &&
      echo.length < symbols.length &&
      symbols.startsWith(echo) &&
      last + 1 < lines.length
    )
      echo += squeezed(lines[++last]);
    if (symbols && echo.startsWith(symbols)) return { drawn, last };
  }
}

/** A subscript has an empty line after it, and a power has none. */
const withScripts = (drawn: string[]): string =>
  drawn
    .join('\n')
    .replace(/ \n(.+)\n(\n)? /g, (_, script, gap) => {
      const whole = /^[-−]?\w+$/.test(script) ? script : `(${script})`;
      return (gap ? '_' : '^') + whole;
    })
    .replaceAll('\n', '');

export function undoubled(lines: string[]): string[] {
  const firstSample = lines.findIndex((line) => /^(?:Sample Input|Example|入力例)/.test(line));
  const kept: string[] = [];
  let inSentences = 0;
  for (let at = 0; at < lines.length; at++) {
    const formula = formulaAt(lines, at);
    let last = formula?.last ?? at;
    // A script that ends the formula is closed by the lines after it.
    if (formula && last > formula.drawn && / $/.test(lines[last - 1]))
      last +=
        lines[last + 1] === '' && /^ /.test(lines[last + 2] ?? '')
          ? 2
          : Number(/^ /.test(lines[last + 1] ?? ''));
    const isInSentence = (at < firstSample ? /[ (]$/ : /[a-z,:.] $|\($/i).test(kept.at(-1) ?? '');
    // The lines of a sample may repeat too, but have no words around them.
    const isFormula =
      formula &&
      (isInSentence || at < firstSample || /[a-z]{2,} /.test(lines[last].slice(lines[at].length)));
    if (!isFormula) {
      kept.push(lines[at]);
      continue;
    }
    inSentences += Number(isInSentence);
    kept.push((isInSentence ? kept.pop() : '') + withScripts(lines.slice(formula.drawn, last + 1)));
    at = last;
  }
  return inSentences >= ENOUGH ? kept : lines;
}
