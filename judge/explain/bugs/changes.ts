import { structuredPatch } from 'diff';
import { cleanText } from '../../base/text.ts';

export interface ChangedLine {
  sign: '+' | '-' | ' ';
  text: string;
}

/** The lines that a repair changes, with one on either side. */
export const changesBetween = (source: string, fixed: string): ChangedLine[][] =>
  structuredPatch('', '', `${cleanText(source).trimEnd()}\n`, `${fixed.trimEnd()}\n`, '', '', {
    context: 1,
  }).hunks.map(({ lines }) =>
    lines.map((line) => ({ sign: line[0] as ChangedLine['sign'], text: line.slice(1) })),
  );
