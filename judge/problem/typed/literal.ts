/** Reads one value, written as JavaScript or Python would have it. */

import JSON5 from 'json5';
import type { Json } from '../../base/json.ts';
import { clip } from '../../base/text.ts';
import { CLOSERS, type Fault, OPENERS } from './extent.ts';

/** A quoted text, a comment, a word or number, or one mark. */
const PIECE =
  /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|(?:\/\/|# ).*|\/\*.*?\*\/|[\p{L}\w.+-]+|\S/gu;

const SPELLINGS = new Map(
  Object.entries({ true: 'true', false: 'false', null: 'null', none: 'null', '(': '[', ')': ']' }),
);

const isComment = (piece: string): boolean => /^(?:\/[/*]|# )/.test(piece);

/** Each piece keeps its length, so that a place in the result is the same place in the source. */
const asJson5 = (source: string): string =>
  source.replace(PIECE, (piece) => {
    if (isComment(piece)) return ' '.repeat(piece.length);
    if (/^-?\d+(?:_\d+)+$/.test(piece)) return piece.replaceAll('_', '').padEnd(piece.length);
    return SPELLINGS.get(piece.toLowerCase()) ?? piece;
  });

export function parseLiteral(
  source: string,
): { kind: 'value'; value: Json } | { kind: 'fault'; fault: Fault } {
  try {
    // JSON5 takes seconds over the largest inputs, which are nearly always plain JSON.
    return { kind: 'value', value: JSON.parse(source) };
  } catch {
    try {
      return { kind: 'value', value: JSON5.parse(asJson5(source)) };
    } catch (error) {
      const { lineNumber, columnNumber } = error as Record<string, number>;
      const above = source.split('\n', lineNumber - 1);
      const at = above.reduce((sum, line) => sum + line.length + 1, columnNumber - 1);
      return { kind: 'fault', fault: faultAt(source, at) };
    }
  }
}

/** JSON5 names only a character, so the piece that holds it is looked at. */
function faultAt(source: string, stop: number): Fault {
  let [before, piece, at] = ['', '', 0];
  for (const { 0: next, index } of source.matchAll(PIECE)) {
    if (index > stop) break;
    if (isComment(next)) continue;
    // A word that is cut short, such as `nul`, fails on the mark after it.
    if (/^[a-z]/i.test(piece) && !SPELLINGS.has(piece.toLowerCase())) break;
    [before, piece, at] = [piece, next, index];
  }
  return { at, reason: reasonFor(piece, before, source) };
}

function reasonFor(piece: string, before: string, source: string): string {
  const shown = clip(piece, 20);
  const quoted = `write text in quotes, as in "${shown}"`;
  if (/^(?:…|\.\.\.$)/.test(piece)) return `it is cut short at ${piece}`;
  if (before === '{') return 'write lists in square brackets';
  if (/^\d+(?:\^|\*\*?)\d+$/.test(source)) return `write out the number that ${source} stands for`;
  if (/^0\d+$/.test(piece)) return `${quoted}, and numbers with no leading zero or separator`;
  if (/^\p{L}/u.test(piece) && !SPELLINGS.has(piece.toLowerCase())) return quoted;
  if (/^[\w"'[(-]/.test(piece) && /[\w"'\])]$/.test(before)) {
    return `a comma is missing between ${clip(before, 20)} and ${shown}`;
  }
  if (piece === ',') return 'it has a comma too many';
  if (/^-?\d/.test(piece)) return `${shown} is not a number`;
  return `${shown} is out of place${before && ` after ${clip(before, 20)}`}`;
}

/** Where the item at `path` starts in a list's source, or else the nearest list that holds it. */
export function offsetOf(source: string, path: number[]): number {
  const place: number[] = [];
  let found = 0;
  let starts = false;
  for (const { 0: piece, index } of source.matchAll(PIECE)) {
    if (isComment(piece)) continue;
    if (starts && place.every((item, depth) => item === path[depth])) found = index;
    starts = piece === ',' || OPENERS.includes(piece);
    if (piece === ',') place[place.length - 1]++;
    else if (starts) place.push(0);
    else if (CLOSERS.includes(piece)) place.pop();
  }
  return found;
}
