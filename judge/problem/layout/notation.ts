/** Reads a layout as it is written, such as `n q / x[n] / queries: q × (a b)`. */
import { Refusal } from '../../base/fault.ts';
import { NESTING_LIMIT } from '../../base/limits.ts';
import { clip } from '../../base/text.ts';
import type { Part, Term } from './layout.ts';

const NAME = /^[a-z]\w*$/i;
const NUMBER = /^\d+$/;
const BREAK: Part = { kind: 'break' };

/** What rows are called where they have no label. Further ones are numbered from 2. */
const ROWS = 'rows';

const SPELLINGS: Record<string, string> = { '*': '×', '−': '-', '–': '-', '|': ',' };

function readerOf(text: string) {
  const tokens = (text.match(/\w+|\.\.|\S/g) ?? []).map((token) =>
    Object.hasOwn(SPELLINGS, token) ? SPELLINGS[token] : token,
  );
  let [at, unlabelled] = [0, 0];

  const peek = (ahead = 0): string => tokens[at + ahead] ?? '';
  const skip = (token: string): boolean => peek() === token && ++at > 0;
  function refuse(wanted: string): never {
    const found = peek() ? `has "${clip(peek(), 20)}"` : 'ends';
    throw new Refusal(`The layout "${clip(text, 80)}" ${found} where it needs ${wanted}.`);
  }
  const need = (token: string) => skip(token) || refuse(`"${token}"`);
  const take = (pattern: RegExp, wanted: string): string =>
    pattern.test(peek()) ? tokens[at++] : refuse(wanted);

  function term(): Term {
    if (NUMBER.test(peek())) return { plus: Number(tokens[at++]) };
    const name = take(NAME, 'a name or a number');
    const sign = skip('-') ? -1 : skip('+') ? 1 : 0;
    return { name, plus: sign && sign * Number(take(NUMBER, 'a number')) };
  }

  function item(): Part {
    const name = take(NAME, 'a name');
    if (!skip('[')) return { kind: 'one', name };
    const first = peek(1) === '..' ? Number(take(NUMBER, 'a number')) : 1;
    skip('..');
    const last = term();
    need(']');
    return { kind: 'list', name, first, last };
  }

  function items(): Part[] {
    const parts = [item()];
    while (NAME.test(peek())) parts.push(item());
    return [...parts, BREAK];
  }

  function tagged(): Part {
    const options: Record<string, Part[]> = {};
    do {
      skip('or');
      const tag = take(NUMBER, 'a number as a tag');
      options[tag] = NAME.test(peek()) ? items() : [BREAK];
    } while (skip(','));
    return { kind: 'tagged', options };
  }

  function rows(depth: number): Part {
    if (depth > NESTING_LIMIT) refuse('fewer brackets');
    const label = peek(1) === ':' && take(NAME, 'a name');
    skip(':');
    const name = label || (++unlabelled > 1 ? ROWS + unlabelled : ROWS);
    const isBracketed = skip('(');
    const count = term();
    if (isBracketed) need(')');
    need('×');
    need('(');
    const parts = NUMBER.test(peek()) && peek(1) !== '×' ? [tagged()] : lines(depth + 1);
    need(')');
    return { kind: 'rows', name, count, parts };
  }

  function lines(depth: number): Part[] {
    const parts: Part[] = [];
    do parts.push(...(peek() === '(' || /^[:×+-]$/.test(peek(1)) ? [rows(depth)] : items()));
    while (skip('/'));
    return parts;
  }

  const whole =
    <T>(read: () => T) =>
    (): T => {
      const result = read();
      return peek() ? refuse('to end') : result;
    };
  return { parts: whole(() => lines(0)), term: whole(term) };
}

export const readNotation = (text: string): Part[] => readerOf(text).parts();

/** Such as `n - 1`. */
export const readTerm = (text: string): Term => readerOf(text).term();

export function showTerm({ name, plus }: Term): string {
  if (name === undefined) return BigInt(plus).toLocaleString('en');
  return plus === 0 ? name : `${name} ${Number(plus) < 0 ? '-' : '+'} ${Math.abs(Number(plus))}`;
}
