/** Tells the words that are pasted along with a case from the case itself. */

/** A heading ends with a colon, its line, or the gap between two columns. */
const heading = (words: string): RegExp =>
  new RegExp(String.raw`[ \t*#>]{0,20}(?:${words})\b\**(?: *:| *$|\t| {2}(?! *=))`, 'imy');

export const INPUT = heading(String.raw`(?:sample )?input(?: *#?\d+)?`);
export const TITLE = heading(String.raw`(?:example|case|test ?case|test)(?: *#?\d+)?`);
export const OUTPUT = heading(
  String.raw`(?:expected |sample )?output(?: *#?\d+)?|expected(?: \([a-z ]+\))?|answer`,
);
/** Statements have the first of these, and results the rest. */
export const REMARK = heading(
  'explanation|constraints|note|follow[ -]up|actual|console|stdout|path|proof|why|drawing',
);
/** The page puts this, unseen, before an example's drawing, whose labels may look like any data. */
const DRAWING = heading('drawing');

/** Two words in a row, with no list, quote, name or comment before them. */
export const SENTENCE =
  /(?:[^\n["'=:/#]{0,40}?[ \t])??(?!(?:expected|sample) )[a-z]{2,},? +[a-z]+\b(?! *=).*/iy;

const QUOTED_OR_TRAILING =
  /"[^"]*"|'[^']*'|\/\*.*?\*\/|(?:\/\/|# |\b(?:output|expected)\b[a-z ]*:).*/gi;
const NUMBER = /\+?\b\d[\w.]*/g;
const NAME_OR_LITERAL = /\b(?:(?:const|let|var) +)?[a-z_]\w*\s*=|\b(?:null|none|true|false)\b/gi;
const LIST = /\[[^[\]]*(?:\]|$)/g;
const ASSIGNMENT = /^(\w+) *[=:] *(.*)/;

/** Enough of a line to tell what it is, since one line may hold megabytes. */
const GLANCE = 2000;

export const sameName = (one: string, other: string): boolean =>
  one.toLowerCase() === other.toLowerCase();

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export const isHeadingAt = (text: string, at: number): boolean =>
  [INPUT, TITLE, OUTPUT].some((pattern) => matchAt(pattern, text, at));

const lineAt = (text: string, at: number): string =>
  text
    .slice(at, at + GLANCE)
    .split('\n', 1)[0]
    .trim();

function* linesFrom(text: string, from: number): Generator<[start: number, line: string]> {
  for (let at = from; at < text.length; at = lineEnd(text, at) + 1) yield [at, lineAt(text, at)];
}

function isData(line: string): boolean {
  const rest = [QUOTED_OR_TRAILING, NAME_OR_LITERAL, LIST, NUMBER].reduce(
    (left, part) => left.replace(part, ''),
    line,
  );
  return /^(?!\/\/|#).*[\w"'[]/.test(line) && /^[\s,;()[\]`-]*$/.test(rest);
}

/** Even one whose value is mistyped, which must be refused and not skipped. */
function assigns(line: string, names: string[]): boolean {
  const [, name, value] = ASSIGNMENT.exec(line) ?? [];
  if (!name || !names.some((one) => sameName(one, name))) return line.includes('=') && isData(line);
  return /^\S*$|^["'[]/.test(value) || isData(value);
}

/** A drawing is copied as lines of numbers too, but its caption follows them. */
function startsData(text: string, from: number): boolean {
  for (const [start, line] of linesFrom(text, from)) {
    if (line === '' || line.startsWith('//') || isHeadingAt(text, start)) return start > from;
    if (!isData(line)) return false;
    if (/["'[]/.test(line)) return true;
  }
  return true;
}

/** Prose runs to the next heading, or to data that has a name or starts a paragraph. */
export function proseEnd(text: string, from: number, names: string[]): number {
  let afterBlank = false;
  let isDrawing = matchAt(DRAWING, text, text.lastIndexOf('\n', from - 1) + 1) !== null;
  for (const [start, line] of linesFrom(text, lineEnd(text, from) + 1)) {
    if (isDrawing && !matchAt(INPUT, text, start) && !matchAt(TITLE, text, start)) continue;
    if (isHeadingAt(text, start) || assigns(line, names)) return start;
    isDrawing ||= matchAt(DRAWING, text, start) !== null;
    if (afterBlank && !isDrawing && startsData(text, start)) return start;
    afterBlank = line === '' || (afterBlank && /^(?:\/\/|# )/.test(line));
  }
  return text.length;
}

/** Whether what follows an answer is a remark on it. A lone word is more likely a mistyped value. */
export function isRemarkAt(text: string, at: number, names: string[]): boolean {
  const line = lineAt(text, at);
  if (isHeadingAt(text, at) || assigns(line, names) || isData(line)) return false;
  return line.includes(' ') && !/^\w+ *=|^["'[].*(?:=|output:)/i.test(line);
}

/** Skips a story, or the labels of buttons, where they hold no data and lead up to a heading. */
export function preambleEnd(text: string, from: number, names: string[]): number {
  for (const [start, line] of linesFrom(text, from)) {
    if (matchAt(INPUT, text, start) || matchAt(TITLE, text, start)) return start;
    if (matchAt(OUTPUT, text, start) || isData(line) || assigns(line, names)) break;
    if (/^["'[]|^\d\S*$/.test(line)) break;
  }
  return from;
}
