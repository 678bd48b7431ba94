/** Where the data of an example ends, and the words about it begin. */
import { isProse } from './labels.ts';
import type { Line } from './lines.ts';
import { contentOf, isBlank, type Section } from './sections.ts';
import { firstValueEnd } from './values.ts';

export interface Cut {
  data: string;
  remarks: Line[];
  /** Nothing but the look of the lines said where to cut. */
  isGuess?: boolean;
}

const joined = (lines: Line[]): string =>
  lines
    .map(({ text }) => text.trimEnd())
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();

const cutAt = (lines: Line[], end: number): Cut => ({
  data: joined(lines.slice(0, end)),
  remarks: lines.slice(end),
});

const fromFirst = (lines: Line[]): Line[] =>
  lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => !isBlank(line)),
    ),
  );

/** Markup that sets the data apart leaves nothing to guess. */
function cutAtCode(section: Section): Cut | undefined {
  const code = section.label?.rest ? undefined : section.lines.find(({ kind }) => kind === 'code');
  if (!code || section.lines.slice(0, section.lines.indexOf(code)).some((line) => !isBlank(line)))
    return undefined;
  return {
    data: joined(section.lines.filter(({ block }) => block === code.block)),
    remarks: section.lines.filter(({ block }) => block !== code.block),
  };
}

export function cutInput(section: Section): Cut {
  const lines = contentOf(section);
  return cutAtCode(section) ?? cutAt(lines, lines.length);
}

/** A function's output is one value, which may take several lines. */
export function cutReturned(section: Section): Cut {
  const lines = fromFirst(contentOf(section));
  const text = lines.map((line) => line.text).join('\n');
  const count = text.slice(0, firstValueEnd(text)).split('\n').length;
  return cutAtCode(section) ?? cutAt(lines, count);
}

/** With digits and capitals made alike, so that `Case 1: Yes` and `Case 2: No` open the same way. */
const openingOf = (text: string): string => text.trim().split(/\s/)[0].replace(/\d+/g, '0');

/** A copy of drawn maths breaks the line before each formula, and leaves a space at its end. */
const isWords = ({ text }: Line, isFlattened: boolean): boolean =>
  isProse(text) ||
  /^\$.*\$.*[a-z]/.test(text) ||
  (isFlattened &&
    (/^[A-Z][a-z]*,?(?: [a-z]+,?)* $/.test(text) || /[a-z]{2,} [a-z]{2,}.*[.,] ?$/.test(text)));

/** `isExplained` says that this judge writes about a sample with no label between. */
export function cutPrinted(section: Section, isExplained: boolean): Cut {
  const byMarkup = cutAtCode(section);
  if (byMarkup) return byMarkup;
  const lines = fromFirst(contentOf(section));
  const [first] = lines;
  const isOutputWords = !!first && isProse(first.text);
  const end = lines.findIndex((line, at) => {
    if (at === 0 || isBlank(line)) return false;
    if (line.kind === 'heading' || line.kind === 'item') return true;
    if (openingOf(line.text) === openingOf(first.text) && /^[a-z]/i.test(first.text)) return false;
    const isAfterGap =
      isBlank(lines[at - 1]) || (line.kind === 'prose' && line.block !== lines[at - 1].block);
    if (isOutputWords) return isExplained && isAfterGap;
    return (isExplained || isAfterGap) && isWords(line, isExplained);
  });
  return end < 0 ? cutAt(lines, lines.length) : { ...cutAt(lines, end), isGuess: true };
}

const ONE_LINE = /\b(?:a single|one|an?) (?:line|integer|number|word|string)\b/i;
const MANY_LINES = /\b(?:for (?:each|every)|lines|per line|followed by|then|next|second)\b/i;

/**
 * Kattis sets input and output side by side, and as plain text the one runs into the other. `format`
 * describes the output.
 */
export function cutSideBySide(section: Section, format: string): [input: Cut, output: Cut] {
  const all = fromFirst(section.lines);
  const last = all.findLastIndex((line) => !isBlank(line));
  const lines = all.slice(0, last + 1);
  const gaps = lines.flatMap((line, at) => (isBlank(line) && !isBlank(lines[at - 1]) ? at : []));
  const count = Number(lines[0]?.text);
  const isOneLine = lines.length <= 2 || (ONE_LINE.test(format) && !MANY_LINES.test(format));
  const guess = !isOneLine && lines.length === 1 + 2 * count ? 1 + count : lines.length - 1;
  const at = gaps.length === 1 ? gaps[0] : guess;
  return [
    { data: joined(lines.slice(0, at)), remarks: [] },
    { data: joined(lines.slice(at)), remarks: [], isGuess: gaps.length !== 1 && !isOneLine },
  ];
}
