import type { SourceMapMappings } from '@jridgewell/sourcemap-codec';
import type { Token } from 'acorn';
import { parseScript } from './script.ts';

/** A line break after or before these would change the meaning. */
const NO_BREAK_AFTER = /^(return|throw|yield|break|continue|async)$/;
const NO_BREAK_BEFORE = /^(=>|\+\+|--)$/;

const isInTemplate = (token?: Token): boolean =>
  /^(template|invalidTemplate)$/.test(token?.type.label ?? '');

/** Lays compiled code out again, so that each token stands on the line that it came from. */
export function realign(code: string, mappings: SourceMapMappings): string {
  const tokens: Token[] = [];
  parseScript(code, { onToken: tokens, allowAwaitOutsideFunction: true });
  const origins = mappings.map(
    (segments) => new Map(segments.map(([column, , line]) => [column, line])),
  );
  // Code that was moved up, such as a field's value, must not drag what follows it down.
  const lines: number[] = [];
  for (let i = tokens.length - 1, least = Infinity; i >= 0; i--) {
    const { line, column } = tokens[i].loc!.start;
    const origin = origins[line - 1]?.get(column);
    least = Math.min(least, origin ?? Infinity);
    lines[i] = origin === undefined ? 0 : least;
  }

  let [laidOut, line, before] = ['', 0, ''];
  for (const [i, token] of tokens.entries()) {
    const text = code.slice(token.start, token.end);
    const touches = token.start === tokens[i - 1]?.end;
    const mayBreak =
      !isInTemplate(token) &&
      !isInTemplate(tokens[i - 1]) &&
      !NO_BREAK_AFTER.test(before) &&
      !NO_BREAK_BEFORE.test(text);
    const breaks = mayBreak ? Math.max(0, lines[i] - line) : 0;
    laidOut += ('\n'.repeat(breaks) || (touches ? '' : ' ')) + text;
    line += breaks + text.split('\n').length - 1;
    before = text;
  }
  return laidOut;
}
