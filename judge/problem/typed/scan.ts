import type { Json } from '../../base/json.ts';
import { cleanText, clip } from '../../base/text.ts';
import { CLOSERS, type Extent, measure, OPENERS } from './extent.ts';
import { parseLiteral } from './literal.ts';
import * as prose from './prose.ts';

/** A piece of pasted text. Lines count from 1. */
export type Token = { line: number } & (
  | { kind: 'name'; name: string }
  | { kind: 'value'; value: Json; source: string }
  | { kind: 'unreadable'; reason: string }
  /** Such as `1,200`, which may be one number or several. */
  | { kind: 'grouped'; source: string }
  /** Something that is no value, and so takes no parameter's place. */
  | { kind: 'stray'; complaint: string }
  /** An `Input:` or `Example 2:` heading. */
  | { kind: 'boundary' }
  /** An `Output:` heading. The next value is an answer, not an argument. */
  | { kind: 'output' }
);

/** Space, punctuation, comments, and Markdown's fences, emphasis, quotes, lists and rules. */
const GAP =
  /[\s,;]+|```[a-z]*$|[`*]|\/\/.*|\/\*.*?\*\/|^>+|^\d+[.)] (?=\S)|^[-=_]{3,}$|[-•] (?=[A-Za-z*`])|(?<=["'\]`])\.(?!\S)/my;
const COMMENT = /#+ +\w.*/y;
const NAME = /(?:(?:const|let|var) +)?([A-Za-z_]\w*)[`*]*\s*[=:]/y;
const IDENTIFIER = /[A-Za-z_]\w*/y;
const WORD = /.[^\s,;`"[\]()]*/y;
const SUM = /-?\d+(?: +(?:[-+*/^x×]|\*\*) +\d+)+/y;
const GROUPED = /(?<!\d,)-?[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+)(?!,?\d)/y;
const SPACED = /-?[1-9]\d{0,2}(?: \d{3})+(?!\d)/y;

/** Word processors, web pages and input methods swap marks and spaces for look-alikes. */
const straighten = (text: string): string =>
  cleanText(text)
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’‚]/g, "'")
    .replace(/[−–\u2010\u2011]/g, '-')
    .replace(/[\uFF01-\uFF5E]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2028\u2029]/g, '\n')
    .replace(/\p{Cf}/gu, '')
    .replace(/(?! )\p{Zs}/gu, ' ');

/** Finds where each name and value starts and ends. `names` are the parameters. */
export function* scan(pasted: string, names: string[]): Generator<Token> {
  const text = straighten(pasted);
  const isParameter = (word = '') => names.some((name) => prose.sameName(name, word));
  let at = 0;
  let line = 1;

  function advanceTo(end: number): void {
    for (; at < end; at++) if (text[at] === '\n') line++;
  }
  const peek = (pattern: RegExp) => prose.matchAt(pattern, text, at);
  function take(pattern: RegExp): RegExpExecArray | null {
    const match = peek(pattern);
    if (match) advanceTo(pattern.lastIndex);
    return match;
  }
  function skipGap(): void {
    const isComment = () => !prose.isHeadingAt(text, at) && !peek(prose.REMARK) && take(COMMENT);
    while (take(GAP) || (text[at] === '#' && isComment()));
  }

  /** After a label comes its value, whatever that looks like. */
  function readValue(isLabelled: boolean): Token {
    const grouped = take(GROUPED) ?? (isLabelled ? take(SPACED) : null);
    if (grouped) return { kind: 'grouped', source: grouped[0], line };
    const start = at;
    const { end, fault } = extentAt(text, at);
    const source = text.slice(start, end).replace(/(?<=\w)(?:\.|\*+)$/, '');
    const read = fault ? ({ kind: 'fault', fault } as const) : parseLiteral(source);
    if (read.kind === 'fault') advanceTo(Math.min(end, read.fault.at + (fault ? 0 : start)));
    const token: Token =
      read.kind === 'fault'
        ? { kind: 'unreadable', reason: read.fault.reason, line }
        : { kind: 'value', value: read.value, source, line };
    advanceTo(end);
    return token;
  }

  let named: Extract<Token, { kind: 'name' }> | undefined;
  let label: 'name' | 'output' | undefined;
  advanceTo(prose.preambleEnd(text, at, names));
  for (skipGap(); at < text.length; skipGap()) {
    const start = line;
    const pending = label;
    const word = peek(IDENTIFIER)?.[0];
    let match;
    label = undefined;
    if (take(prose.INPUT)) yield { kind: 'boundary', line: start };
    else if (take(prose.TITLE)) {
      yield { kind: 'boundary', line: start };
      advanceTo(prose.preambleEnd(text, at, names));
    } else if (take(prose.OUTPUT)) yield { kind: (label = 'output'), line: start };
    else if (!isParameter(word) && take(prose.REMARK)) advanceTo(prose.proseEnd(text, at, names));
    else if ((match = take(NAME)))
      yield (named = { kind: (label = 'name'), name: match[1], line: start });
    else if (!pending && isParameter(word)) {
      take(IDENTIFIER);
      yield { kind: (label = 'name'), name: word!, line };
      yield { kind: 'stray', complaint: `${word} needs an = before its value.`, line };
    } else if (CLOSERS.includes(text[at]) || text[at] === '=') {
      label = pending;
      const after = named?.line === line ? ` after ${named.name}` : '';
      yield { kind: 'stray', complaint: `there is a stray ${text[at++]}${after}.`, line };
    } else if (!pending && (match = take(prose.SENTENCE))) {
      const advice = 'Write text in quotes, or start a comment with //.';
      yield { kind: 'stray', complaint: `“${clip(match[0], 30)}” is not a value. ${advice}`, line };
    } else {
      yield readValue(pending !== undefined);
      if (pending !== 'output') continue;
      skipGap();
      if (prose.isRemarkAt(text, at, names)) advanceTo(prose.proseEnd(text, at, names));
    }
  }
}

function extentAt(text: string, at: number): Extent {
  if (`${OPENERS}"'`.includes(text[at])) return measure(text, at);
  const sum = prose.matchAt(SUM, text, at)?.[0];
  if (sum) {
    const reason = `write out the number that ${clip(sum, 30)} stands for`;
    return { end: at + sum.length, fault: { at, reason } };
  }
  const end = at + prose.matchAt(WORD, text, at)![0].length;
  if (text[end] !== '(') return { end };
  const reason = 'write the values alone, with no call around them';
  return { end: measure(text, end).end, fault: { at, reason } };
}
