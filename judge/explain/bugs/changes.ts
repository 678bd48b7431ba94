import { structuredPatch } from 'diff';
import { cleanText } from '../../base/text.ts';

export interface ChangedLine {
  sign: '+' | '-' | ' ';
  text: string;
}

/** Without the indentation that all the lines have, so that the change is in view on a narrow screen. */
function outdented(lines: ChangedLine[]): ChangedLine[] {
  const indents = lines.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  return lines.map(({ sign, text }) => ({ sign, text: text.slice(Math.min(...indents)) }));
}

/** The lines that a repair changes, with one on either side. */
export const changesBetween = (source: string, fixed: string): ChangedLine[][] =>
  structuredPatch('', '', `${cleanText(source).trimEnd()}\n`, `${fixed.trimEnd()}\n`, '', '', {
    context: 1,
  }).hunks.map(({ lines }) =>
    outdented(lines.map((line) => ({ sign: line[0] as ChangedLine['sign'], text: line.slice(1) }))),
  );
