/** A syntax tree as plain data. What a node is, a grammar says by its traits. */
import type { Trait } from './traits.ts';

export interface Span {
  from: number;
  to: number;
  text: string;
  line: number;
}

export interface Node extends Span {
  /** The grammar's own name for it, which only its dialect reads. */
  type: string;
  is: Partial<Record<Trait, boolean>>;
  /** It lies too deep, or lists too much, to be looked into. It has no children and no traits. */
  isUnread?: boolean;
  parent?: Node;
  children: Node[];
  /** Its place among all nodes. Its descendants come next. */
  order: number;
  /** How many nodes it is, with its descendants. */
  size: number;
  call?: Call;
  indexing?: Indexing;
  binary?: Binary;
  assignment?: Assignment;
}

export interface Call {
  node: Node;
  /** The function's or the method's. */
  name: string;
  receiver?: Node;
  args: Node[];
}

export interface Indexing {
  node: Node;
  list: Node;
  index: Node;
}

export interface Binary {
  node: Node;
  left: Node;
  operator: Span;
  right: Node;
}

/** Of one value to one target. */
export interface Assignment {
  node: Node;
  target: Node;
  operator: Span;
  value: Node;
}

export const callsIn = (nodes: Node[]): Call[] => nodes.flatMap(({ call }) => call ?? []);

export const indexingsIn = (nodes: Node[]): Indexing[] =>
  nodes.flatMap(({ indexing }) => indexing ?? []);

export const binariesIn = (nodes: Node[]): Binary[] => nodes.flatMap(({ binary }) => binary ?? []);

export const assignmentsIn = (nodes: Node[]): Assignment[] =>
  nodes.flatMap(({ assignment }) => assignment ?? []);

export const lastLineOf = ({ line, text }: Span): number => line + text.split('\n').length - 1;

export const covers = (outer: Span, at: number): boolean => outer.from <= at && at <= outer.to;

export function closest(
  node: Node | undefined,
  accepts: (node: Node) => boolean | undefined,
): Node | undefined {
  while (node && !accepts(node)) node = node.parent;
  return node;
}

export const functionAround = (node: Node): Node | undefined =>
  closest(node, ({ is }) => is.function);

export const descendants = (node: Node): Node[] => [node, ...node.children.flatMap(descendants)];

/** The one that stands this many places later, or earlier. */
export const sibling = (node: Node, offset: number): Node | undefined =>
  node.parent?.children[node.parent.children.indexOf(node) + offset];

/** The children on either side of the first that has this text. */
export function splitAt({ children }: Node, text: string): [Node[], Node[]] | undefined {
  const at = children.findIndex((child) => child.text === text);
  return at < 0 ? undefined : [children.slice(0, at), children.slice(at + 1)];
}

export const valuesIn = (node: Node): Node[] =>
  node.children.filter(({ is }) => is.value || is.name);

export const unwrapped = (node: Node): Node =>
  node.is.group && valuesIn(node).length === 1 ? unwrapped(valuesIn(node)[0]) : node;

/** In brackets, unless it binds as tightly as a name. */
export const tight = (node: Node): string => (node.is.loose ? `(${node.text})` : node.text);

/** A body that is one statement, with no block around it. A declaration there is a part of a loop's head. */
export const isBare = (node: Node): boolean =>
  !!(node.is.statement && !node.is.declaration && node.parent!.is.control);

/** It takes a place of its own in a block. */
export const isMember = ({ is }: Node): boolean => !!(is.statement || is.function);
