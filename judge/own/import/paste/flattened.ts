/** Undoes what can be undone of a copy as plain text, which breaks formulas and flattens powers. */
import { type Line, plainLine } from './lines.ts';

/** 10⁴ comes as 104, and 2³¹ as 231. */
export const withPowers = (limit: string): string =>
  limit
    .replace(/(?<![\w^.,'"])10([3-9]|1[0-8])(?![\w^'"]|[.,]\d)/g, '10^$1')
    .replace(/(?<![\w^.,])2(3[012]|63|[12]\d(?= ?- ?1\b))(?![\w^])/g, '2^$1');

const isContinued = (before: string, text: string): boolean =>
  (/[^.:\s] ?$/.test(before) && /^[),.](?: |$)/.test(text)) ||
  (/[^.:] \S*[^.:\s]$/.test(before) && /^(?: ?[(—]| [a-z])/.test(text)) ||
  (/[a-z,(] $/.test(before) && text.trim() !== '');

/** A copy of drawn maths breaks its line at each formula. */
export function rejoined(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (const [at, line] of lines.entries()) {
    if (
      line.kind === 'plain' &&
      !line.text.trim() &&
      whole.at(-1)?.block !== line.block &&
      /^[),.](?: |$)/.test(lines[at + 1]?.text)
    )
      continue;
    const last = whole.at(-1);
    // The lines of a `pre` are as they were meant.
    if (line.kind !== 'plain' || last?.kind !== 'plain' || last.block === line.block)
      whole.push(line);
    else if (/[≤⋅×] ?10 ?$/.test(last.text) && /^\d\d?$/.test(line.text))
      whole[whole.length - 1] = plainLine(`${last.text.trimEnd()}^${line.text}`);
    else if (isContinued(last.text.slice(-100), line.text)) {
      const gap = /^[),. ]/.test(line.text) || last.text.endsWith(' ') ? '' : ' ';
      whole[whole.length - 1] = plainLine(last.text + gap + line.text);
    } else whole.push(line);
  }
  return whole.map((line) =>
    line.kind === 'plain'
      ? { ...line, text: line.text.replace(/(?<=[≤⋅×] ?)10([3-9]|1[0-8])\b/g, '10^$1') }
      : line,
  );
}

/** The sentences of some lines, with no marks of maths or code. */
export const sentencesOf = (lines: Line[]): string[] =>
  lines
    .flatMap(({ text }) =>
      text.replace(/[$`]/g, '').split(/(?<!\b(?:i\.e|e\.g)\.)(?<=[.?!])\s+(?=[A-Z])/),
    )
    .map((sentence) => sentence.replace(/\s+/g, ' ').trim().slice(0, 600))
    .filter(Boolean);
