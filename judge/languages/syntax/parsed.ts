import { type Grammar, readTree } from './grammar.ts';
import type { Phrasebook, Words } from './idioms.ts';
import type { Layout } from './layout.ts';
import { callsIn, descendants, type Node } from './tree.ts';

/** How one language is read and written. */
export interface Syntax {
  grammar: Grammar;
  write: Phrasebook;
  words: Words;
  /** It may follow the style of the source. */
  layoutOf(source: string): Layout;
}

export interface Parsed extends Omit<Syntax, 'layoutOf'> {
  source: string;
  layout: Layout;
  nodes: Node[];
  /** The function that the judge calls. */
  main?: Node;
}

export function parse(
  source: string,
  { grammar, write, words, layoutOf }: Syntax,
  mainName?: string,
): Parsed {
  const nodes = readTree(source, grammar);
  const main =
    mainName === undefined
      ? undefined
      : nodes.find((node) => node.is.function && grammar.nameOf(node) === mainName);
  return { source, grammar, write, words, layout: layoutOf(source), nodes, main };
}

/** A node and its descendants. */
export const within = ({ nodes }: Parsed, { order, size }: Node): Node[] =>
  nodes.slice(order, order + size);

/** It can be worked out twice with no effect. */
export const isPure = ({ words }: Parsed, node: Node): boolean =>
  !words.signs.effect.test(node.text) &&
  callsIn(descendants(node)).every(({ name }) => words.calls.pure.test(name));
