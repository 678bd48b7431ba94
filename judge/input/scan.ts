import JSON5 from 'json5';
import { messageOf } from '../fault.ts';
import type { Json } from '../json.ts';
import { NESTING_LIMIT } from '../limits.ts';
import { cleanText, clip } from '../text.ts';

/** A piece of pasted text. Lines count from 1. */
export type Token = { line: number } & (
  | { kind: 'name'; name: string }
  | { kind: 'value'; value: Json }
  | { kind: 'unreadable'; reason: string }
  /** An `Input:` or `Example 2:` heading. */
  | { kind: 'boundary' }
  /** An `Output:` heading. The next value is an answer, not an argument. */
  | { kind: 'output' }
);

const GAP = /(?:[\s,;`*]|\/\/.*|(?<=``)[a-z]+$)*/my;
const BOUNDARY = /(?:#+ *)?(?:input|(?:example|case|test ?case|test)(?: *#?\d+)?)\b\** *(?::|$)/imy;
const OUTPUT = /(?:expected output|output|expected)\b\** *(?::|$)/imy;
const PROSE = /(?:explanation|constraints|note|follow[ -]up)\b\** *(?::|$)/imy;
const NAME = /(?:(?:const|let|var) +)?([A-Za-z_]\w*)\s*[=:]/y;
const WORD = /[^\s,;`]+/y;

const NEXT_EXAMPLE = /^[\s*#]*(?:input|example(?: *\d+)?)\b\** *(?::|$)/i;
const QUOTED_OR_NAME = /"[^"]*"|'[^']*'|\b[A-Za-z_]\w*\s*=|\b(?:null|true|false)\b/g;

/** Word processors and web pages swap quotes, spaces and minus signs for look-alikes. */
const straighten = (text: string): string =>
  cleanText(text)
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[−–]/g, '-')
    .replace(/[\u00A0\u2007\u2009\u202F]/g, ' ')
    .replace(/[\u200B\uFEFF]/g, '');

/** Finds where each name and value starts and ends. JSON5 reads the values. */
export function* scan(pasted: string): Generator<Token> {
  const text = straighten(pasted);
  let at = 0;
  let line = 1;

  function advanceTo(end: number): void {
    for (; at < end; at++) if (text[at] === '\n') line++;
  }
  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) advanceTo(pattern.lastIndex);
    return match;
  }

  for (take(GAP); at < text.length; take(GAP)) {
    const start = line;
    let name;
    if (take(BOUNDARY)) yield { kind: 'boundary', line: start };
    else if (take(OUTPUT)) yield { kind: 'output', line: start };
    else if (take(PROSE)) advanceTo(proseEnd(text, at));
    else if ((name = take(NAME))) yield { kind: 'name', name: name[1], line: start };
    else {
      const { end, reason } = measureValue(text, at);
      yield reason ? { kind: 'unreadable', reason, line } : parseValue(text.slice(at, end), line);
      advanceTo(end);
    }
  }
}

/** Prose runs to the next example, or to data that has a name or starts a paragraph. */
function proseEnd(text: string, from: number): number {
  let afterBlank = false;
  for (let start = lineEnd(text, from) + 1; start < text.length; start = lineEnd(text, start) + 1) {
    const line = text.slice(start, lineEnd(text, start)).trim();
    const isData = line !== '' && /^[\s\d,;[\]-]*$/.test(line.replace(QUOTED_OR_NAME, ''));
    if (NEXT_EXAMPLE.test(line) || (isData && (afterBlank || line.includes('=')))) return start;
    afterBlank = line === '';
  }
  return text.length;
}

function measureValue(text: string, start: number): { end: number; reason?: string } {
  if (!'[{"\''.includes(text[start])) {
    WORD.lastIndex = start;
    return { end: start + WORD.exec(text)![0].length };
  }
  let depth = 0;
  let quote = '';
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (quote) {
      if (character === '\n') break;
      if (character === '\\') at++;
      else if (character === quote) quote = '';
    } else if (character === '"' || character === "'") quote = character;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '/' && text[at + 1] === '/') at = lineEnd(text, at);

    if (depth > NESTING_LIMIT) {
      return { end: text.length, reason: `it is nested more than ${NESTING_LIMIT} deep` };
    }
    if (depth === 0 && !quote) return { end: at + 1 };
  }
  return { end: text.length, reason: `a ${quote ? 'quote' : 'bracket'} is never closed` };
}

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

function parseValue(text: string, line: number): Token {
  try {
    return { kind: 'value', value: parseLeniently(text), line };
  } catch (error) {
    const { lineNumber = 1, columnNumber = 1 } = error as Record<string, number>;
    const near = text.split('\n')[lineNumber - 1].slice(Math.max(0, columnNumber - 12));
    const what = messageOf(error).replace(/^JSON5: | at \d+:\d+$/g, '');
    const reason = /^\w+$/.test(text)
      ? `write text in quotes, as in "${clip(text, 20)}", and numbers with no leading zero`
      : `${what} near ${clip(near, 24)}`;
    return { kind: 'unreadable', reason, line: line + lineNumber - 1 };
  }
}

/** JSON5 takes seconds over the largest inputs, which are nearly always plain JSON. */
function parseLeniently(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return JSON5.parse(text);
  }
}
