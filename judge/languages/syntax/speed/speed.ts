/** A dialect's part in finding what is slow, and in curing it. */
import { clip } from '../../../base/text.ts';
import type { Edit, EditKind, Splice } from '../../edit.ts';
import type { PassKind } from '../../flow.ts';
import { COSTS } from '../costs.ts';
import type { Parsed } from '../parsed.ts';
import type { Node } from '../tree.ts';

/** An expression that goes through a list, unless a run shows that to be no list. */
export interface Pass {
  kind: PassKind;
  list: Node;
  /** What to call it. */
  text: string;
}

export interface Speed {
  passOf(node: Node): Pass | undefined;
  /** The node makes or declares a hash table. */
  isTable(node: Node): boolean;
  /** The names of the methods that call a function for each item. */
  iterates?: RegExp;
  /** The names of the methods that change their receiver. */
  mutates: RegExp;
  /** The names of the methods of a hash table that take a key first. */
  takesKey: RegExp;
  /** A statement that prints, and one that surely prints no answer. */
  prints: RegExp;
  logs: RegExp;
  /** A statement that gives a new variable its value. */
  declare(name: string, value: string): string;
  /** Words as one name. */
  named(...words: string[]): string;
  /** The edits that only this language can write. */
  cures(parsed: Parsed): Iterable<Edit>;
}

/** Each is true of a program that its edit has made fast enough. */
export const CURE_WORDS = {
  'repeated-call': (name: string) => `${name} works out the same results again and again.`,
  'unfilled-memo': (name: string, memo: string) =>
    `${name} looks in ${memo}, but returns without storing its result there.`,
  'falsy-memo': (cell: string) =>
    `${cell} counts as missing when it holds 0 or false, so those results are worked out again.`,
  'small-cache': (cache: string) => `${cache} keeps only the latest results, and forgets the rest.`,
  'searched-list': (list: string) => `Each search of ${list} goes through its items one by one.`,
  'shifted-list': (call: string) => `${call} moves every other item of the list.`,
  'repeated-pass': (call: string) => `${call} is worked out again at each turn of the loop.`,
  'costly-logging': (statement: string) => `${statement} costs gas each time that it runs.`,
  'colliding-keys': (table: string) => `The keys of ${table} collide in its hash table.`,
  'costly-flush': () => '`endl` sends the output on at once, and each sending costs gas.',
};

export const quoted = (code: string): string =>
  clip(code.replaceAll('`', '').replace(/\s+/g, ' '), 50);

/** `at` are the places whose cost it takes away. It is tried only if one of them is costly. */
export const cure = (
  kind: EditKind,
  splices: Splice[],
  at: { line: number }[],
  name: keyof typeof CURE_WORDS,
  ...parts: string[]
): Edit => ({
  kind,
  splices,
  lines: [...new Set(at.map(({ line }) => line))],
  cost: COSTS.trap,
  trap: { name, parts: parts.map(quoted) },
});

export const replaced = ({ from, to }: Pick<Splice, 'from' | 'to'>, text: string): Splice => ({
  from,
  to,
  text,
});

/** The first of these that the program does not use, or else the first with a number. */
export function freshName({ nodes }: Parsed, ...names: string[]): string {
  const used = new Set(nodes.map(({ children, text }) => children.length === 0 && text));
  let name = names.find((one) => !used.has(one));
  for (let count = 2; !name; count++) if (!used.has(names[0] + count)) name = names[0] + count;
  return name;
}

export const camelCased = (first: string, ...others: string[]): string =>
  first + others.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
