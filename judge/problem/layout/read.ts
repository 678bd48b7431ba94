/** Reads and validates an input in one pass. Any white space parts its tokens. */
import { Refusal } from '../../base/fault.ts';
import { clip, counted, listed, numeral } from '../../base/text.ts';
import { amountOf, build, type Context } from './build.ts';
import {
  type Field,
  isWide,
  type Layout,
  type Term,
  type Token,
  valueOf,
  type Values,
} from './layout.ts';
import { showTerm } from './notation.ts';
import { checkTree } from './tree.ts';

const WHOLE = /^[+-]?\d+$/;
const SPACE = /\s/;
const [LINE_FEED, RETURN, BLANK, LAST_ASCII, ZERO] = [10, 13, 32, 127, 48];

/** Of digits. A double holds any such number exactly. */
const SHORT = 15;

const quoted = (token: Token): string => JSON.stringify(clip(String(token), 30));

function showBound(term: Term, { latest }: Context): string {
  const value = valueOf(term, latest).toLocaleString('en');
  return term.name ? `${showTerm(term)} = ${value}` : value;
}

/** What a token must be and is not, to follow its name. */
function complaintOn(
  token: Token,
  name: string,
  field: Field,
  context: Context,
): string | undefined {
  const { shape, min, max, unlike, total } = field;
  const { latest, seen, sums } = context;
  if (shape.kind === 'choice') {
    if (!shape.words.includes(token as string))
      return `must be one of ${shape.words.map(quoted).join(', ')}, but is ${quoted(token)}`;
  } else {
    const size = typeof token === 'string' ? token.length : token;
    if (size < valueOf(min, latest) || size > valueOf(max, latest)) {
      const range = [...new Set([min, max].map((term) => showBound(term, context)))].join(' to ');
      return typeof token === 'string'
        ? `must have ${range} characters, but has ${numeral(token.length)}`
        : `must be from ${showBound(min, context)} to ${showBound(max, context)}, but is ${clip(String(token), 30)}`;
    }
  }
  if (shape.kind === 'text' && shape.alphabet) {
    for (const letter of token as string)
      if (!shape.alphabet.includes(letter)) return `may not hold ${quoted(letter)}`;
  }
  if (unlike && token === latest.get(unlike))
    return `must differ from ${unlike}, but both are ${token}`;
  if (field.distinct && seen.get(name)?.has(token))
    return `repeats ${clip(String(token), 30)}, but all must differ`;
  if (total !== undefined && (sums.get(name) ?? 0) + amountOf(token) > total)
    return `brings the sum of all ${shape.kind === 'int' ? name : 'lengths'} over ${numeral(total)}`;
}

/** Throws a refusal that names the line and the value, unless the input keeps to the layout. */
export function readInput(layout: Layout, text: string, firstLine = 1): Values {
  let [start, end, line] = [0, 0, firstLine];
  /** The line on which the layout's present line began, and how many tokens it has had. */
  let [began, taken] = [0, 0];
  let lastLine = 0;
  /** The first line that is longer or shorter than the layout's. It explains whatever goes wrong after it. */
  let misfit: string | undefined;

  function isSpace(at: number): boolean {
    const code = text.charCodeAt(at);
    return code <= BLANK || (code > LAST_ASCII && SPACE.test(text[at]));
  }

  /** Moves to the next token, and says whether there is one. */
  function advance(): boolean {
    for (start = end; start < text.length && isSpace(start); start++) {
      const code = text.charCodeAt(start);
      if (code === LINE_FEED || (code === RETURN && text.charCodeAt(start + 1) !== LINE_FEED))
        line++;
    }
    for (end = start; end < text.length && !isSpace(end);) end++;
    return end > start;
  }

  function refuse(complaint: string): never {
    // An input that is typed on one line has no lines to blame.
    const isOneLine = !/[\r\n]/.test(text.trim());
    throw new Refusal(misfit && !isOneLine ? misfit : complaint);
  }

  const placeOf = (name: string, position?: number): string =>
    position === undefined ? name : `${name}[${position}]`;
  const surplus = () =>
    `Line ${line} has more values than it should, from ${quoted(text.slice(start, end))} on.`;

  function take(name: string, position?: number): void {
    const isThere = advance();
    if (taken > 0 && (line > began || !isThere))
      misfit ??= `Line ${began} ends after ${counted(taken, 'value')}, where ${placeOf(name, position)} should follow.`;
    if (!isThere) refuse(`The input ends where ${placeOf(name, position)} should follow.`);
    if (taken++ === 0) {
      if (line === lastLine) misfit ??= surplus();
      began = line;
    }
    lastLine = line;
  }

  function whole(field: Field): number | bigint | undefined {
    let [value, at] = [0, start];
    for (; at < end; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = 10 * value + digit;
    }
    if (at === end && end - start <= SHORT) return wide.has(field) ? BigInt(value) : value;
    const token = text.slice(start, end).replace('−', '-');
    if (!WHOLE.test(token)) return undefined;
    // A number that is far too long is out of range, whatever its further digits are.
    const exact = BigInt(token.replace(/^([+-]?)0+(?=\d)/, '$1').slice(0, 40));
    return wide.has(field) || !Number.isSafeInteger(Number(exact)) ? exact : Number(exact);
  }

  const wide = new Set(Object.values(layout.fields).filter(isWide));
  const values = build(layout, {
    token(name, field, context) {
      take(name, context.position);
      const token = field.shape.kind === 'int' ? whole(field) : text.slice(start, end);
      const complaint =
        token === undefined
          ? `must be a whole number, but is ${quoted(text.slice(start, end))}`
          : complaintOn(token, name, field, context);
      return complaint
        ? refuse(`Line ${line}: ${placeOf(name, context.position)} ${complaint}.`)
        : token!;
    },
    tag(tags) {
      take('another line');
      const tag = text.slice(start, end);
      if (tags.includes(tag)) return tag;
      return refuse(
        `Line ${line} starts with ${quoted(tag)}, but the kinds of line are ${listed(tags)}.`,
      );
    },
    endLine: () => void (taken = 0),
  });
  if (advance())
    refuse(
      line === lastLine
        ? surplus()
        : `The input should end after line ${lastLine}, but goes on with ${quoted(text.slice(start, end))}.`,
    );
  const complaint = checkTree(layout, values);
  if (complaint) throw new Refusal(complaint);
  return values;
}

/** The first limit that an input breaks, as a sentence. */
export function checkInput(layout: Layout, text: string): string | undefined {
  try {
    readInput(layout, text);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
