/** Finds where a list or a quoted text ends, even one whose brackets do not match. */

import { NESTING_LIMIT } from '../../base/limits.ts';
import { isHeadingAt, lineEnd, matchAt } from './prose.ts';

export interface Fault {
  at: number;
  reason: string;
}

export interface Extent {
  end: number;
  fault?: Fault;
}

export const OPENERS = '[{(';
export const CLOSERS = ']})';

const NAME_BEFORE = /[A-Za-z_]\w*\s*$/;
const NEXT_ITEM = /\s*,\s*(?=\S)/y;
const PLAIN_ITEM = /[\w.-]+/y;
const SURPLUS = /(?:\s*\])+/y;
const OPENING = /(?:\[\s*)*/y;

export function measure(text: string, start: number): Extent {
  const extent = balance(text, start);
  return (!extent.fault && surplus(text, start, extent.end)) || extent;
}

/** A value that is never closed ends at the next name or heading, so that later cases are read. */
function balance(text: string, start: number): Extent {
  let depth = 0;
  let quote = '';
  let fault: Fault | undefined;
  const unclosed = (end: number): Extent => ({
    end,
    fault: fault ?? { at: start, reason: 'a bracket is never closed' },
  });

  for (let at = start; at <= text.length; at++) {
    const character = text[at] ?? '\n';
    if (character === '\n') {
      if (quote) fault ??= { at, reason: 'a quote is never closed' };
      quote = '';
      if (depth === 0 || isHeadingAt(text, at + 1)) return unclosed(at);
    } else if (quote) {
      if (character === '\\') at++;
      else if (character === quote) quote = '';
    } else if (character === '"' || character === "'") quote = character;
    else if (OPENERS.includes(character)) depth++;
    else if (CLOSERS.includes(character)) depth--;
    else if (isCommentAt(text, at)) at = lineEnd(text, at) - 1;
    else if (character === '=') {
      const name = NAME_BEFORE.exec(text.slice(Math.max(start, at - 40), at));
      if (name) return unclosed(at - name[0].length);
    }

    if (depth > NESTING_LIMIT) {
      const reason = `it is nested more than ${NESTING_LIMIT} deep`;
      return { end: text.length, fault: { at, reason } };
    }
    if (depth === 0 && !quote) return { end: at + 1, fault };
  }
  return unclosed(text.length);
}

const isCommentAt = (text: string, at: number): boolean =>
  (text[at] === '/' && text[at + 1] === '/') || (text[at] === '#' && text[at + 1] === ' ');

/** A `]` too many, at the end or so early that the last items are left outside. */
function surplus(text: string, start: number, closed: number): Extent | undefined {
  const depthAt = (at: number) => matchAt(OPENING, text, at)![0].replace(/\s/g, '').length;
  const itemDepth = depthAt(start) - 1;
  let end = closed;
  for (let comma; (comma = matchAt(NEXT_ITEM, text, end));) {
    const item = end + comma[0].length;
    if (depthAt(item) !== itemDepth) return undefined;
    if (`["'`.includes(text[item])) end = balance(text, item).end;
    else end = item + (matchAt(PLAIN_ITEM, text, item)?.[0].length ?? 0);
  }
  const extra = matchAt(SURPLUS, text, end)?.[0];
  if (!extra) return undefined;
  const at = end > closed ? closed - 1 : end + extra.indexOf(']');
  return { end: end + extra.length, fault: { at, reason: 'it has a ] too many' } };
}
