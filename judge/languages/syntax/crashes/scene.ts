/** A crash, as far as it is known before any value is looked at. */
import { clip } from '../../../base/text.ts';
import type { Run } from '../../crash.ts';
import type { Outline } from '../outline.ts';
import { closest, type Node } from '../tree.ts';
import type { Crashing, Fault } from './faults.ts';

export interface Scene extends Outline {
  rules: Crashing;
  fault: Fault;
  line: number;
  /** The values of the statement that threw, in the order in which they are worked out. */
  parts: Node[];
  run?: Run;
}

const LONGEST_CODE = 60;

export const code = (text: string): string =>
  `\`${clip(text.replace(/\s+/g, ' ').replaceAll('`', "'"), LONGEST_CODE)}\``;

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export const linesAmong = (...lines: (number | false | undefined)[]): number[] => [
  ...new Set(lines.flatMap((line) => line || [])),
];

export const partsOn = ({ nodes }: Outline, first: number, last: number): Node[] =>
  nodes
    .filter(({ is, line }) => is.value && first <= line && line <= last)
    .sort((a, b) => a.to - b.to || b.order - a.order);

export const fieldOf = ({ is, children }: Node): Node | undefined =>
  is.access && children.at(-1)!.is.field ? children.at(-1) : undefined;

/** The `a` of `a.b[c]`. */
export const rootOf = (node: Node): Node => (node.is.access ? rootOf(node.children[0]) : node);

export const bodyOf = ({ children }: Node): Node =>
  children.find(({ is }) => is.block) ?? children.at(-1)!;

/** The innermost loop of the same function. */
export function loopAround(node: Node): Node | undefined {
  const found = closest(node, ({ is }) => is.loop || is.function);
  return found?.is.loop ? found : undefined;
}

/** Of a name where it is bound: it is a class's method or field, which no function sees as a variable. */
export const isInClass = ({ parent }: Node): boolean =>
  !!closest(parent!.parent, ({ is }) => is.function || is.class)?.is.class;

export const functionNamed = ({ functions, grammar }: Outline, name?: string): Node | undefined =>
  name ? functions.find((node) => grammar.nameOf(node) === name) : undefined;

/** The one that they all are, going by their text. */
export const onlyOne = (nodes: Node[]): Node | undefined =>
  new Set(nodes.map(({ text }) => text)).size === 1 ? nodes[0] : undefined;
