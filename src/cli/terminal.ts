import { styleText } from 'node:util';
import { writeOutput } from './output.ts';

/** Control characters other than tab and newline, and the marks that reorder text. */
// eslint-disable-next-line no-control-regex
const UNSAFE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Makes text inert in a terminal. Inside a JSON string the result still means the same. */
export const inert = (text: string): string =>
  text.replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

type Style = Parameters<typeof styleText>[0];

/** A line is text, some of it styled. Styles are applied last, so no text can bring its own. */
export type Line = string | (string | [Style, string])[];

function render(line: Line): string {
  if (typeof line === 'string') return inert(line);
  const colours = process.stdout.isTTY && process.stdout.hasColors();
  const renderPart = (part: string | [Style, string]) =>
    typeof part === 'string'
      ? inert(part)
      : colours
        ? styleText(part[0], inert(part[1]))
        : inert(part[1]);
  return line.map(renderPart).join('');
}

export function print(...lines: Line[]): void {
  writeOutput(`${lines.map(render).join('\n')}\n`);
}

export const printJson = (value: unknown): void => print(JSON.stringify(value));

export function complain(message: string): void {
  process.stderr.write(`frontier: ${inert(message)}\n`);
}

/** A label, and its text in a column beside it. */
export const field = (label: string, text: string): Line => [
  ['dim', `  ${label.padEnd(10)}`],
  text.trimEnd().replaceAll('\n', `\n${' '.repeat(12)}`),
];

export function table(rows: string[][]): string[] {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  return rows.map((row) =>
    row
      .map((cell, i) => cell.padEnd(widths[i]))
      .join('  ')
      .trimEnd(),
  );
}

/** One line that each call overwrites. Only a terminal gets it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
