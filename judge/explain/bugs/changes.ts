import { structuredPatch } from 'diff';

export interface ChangedLine {
  sign: '+' | '-' | ' ';
  text: string;
}

/** Lines that give way to others. `line` is the first of them, or the one that the others go before. */
export interface Hunk {
  line: number;
  removed: string[];
  added: string[];
}

const patchOf = (source: string, fixed: string, context: number) =>
  structuredPatch('', '', `${source.trimEnd()}\n`, `${fixed.trimEnd()}\n`, '', '', { context })
    .hunks;

export const hunksBetween = (source: string, fixed: string): Hunk[] =>
  patchOf(source, fixed, 0).map(({ oldStart, lines }) => {
    const signed = (sign: string) =>
      lines.flatMap((line) => (line[0] === sign ? line.slice(1) : []));
    return { line: oldStart, removed: signed('-'), added: signed('+') };
  });

/** Without the indentation that all the lines have, so that the change is in view on a narrow screen. */
function outdented(lines: ChangedLine[]): ChangedLine[] {
  const indents = lines.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  return lines.map(({ sign, text }) => ({ sign, text: text.slice(Math.min(...indents)) }));
}

/** The lines that a repair changes, with one on either side. */
export const changesBetween = (source: string, fixed: string): ChangedLine[][] =>
  patchOf(source, fixed, 1).map(({ lines }) =>
    outdented(lines.map((line) => ({ sign: line[0] as ChangedLine['sign'], text: line.slice(1) }))),
  );
