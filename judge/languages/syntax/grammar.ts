/** Reads a Lezer tree into nodes, by what a dialect says of its grammar. */
import type { Walk } from '../walk.ts';
import type { Traits } from './traits.ts';
import type { Assignment, Binary, Call, Indexing, Node } from './tree.ts';
import type { Variable } from './variables.ts';

/** What a typed language declares. It spares edits that would not compile. */
export interface Types {
  /** Of a value or a name. Nothing where it cannot be told. */
  of(node: Node): string | undefined;
  roleOf(type: string): Variable['role'];
  /** What going through a value of this type gives. */
  itemOf(type: string): string | undefined;
  /** The type that a function returns. */
  resultOf(fn: Node): string | undefined;
  /** The plainest values of a type. It has none if it stands for no value. */
  constantsOf(type: string): string[];
  /** A function in this scope may use the names that are declared below it. */
  areHoistedIn(scope: Node): boolean;
}

/** All of one grammar's node names, and the shapes of its nodes. */
export interface Grammar {
  parser: { parse(source: string): Walk };
  traits: Traits;
  types?: Types;
  callOf(node: Node): Call | undefined;
  indexingOf(node: Node): Indexing | undefined;
  assignmentOf(node: Node): Assignment | undefined;
  /** The targets and the values, if the node assigns or declares with a plain `=`. */
  sidesOf(node: Node): [Node[], Node[]] | undefined;
  /** The value is being given to something. */
  isAssigned(value: Node): boolean;
  /** The conditions that this very node tests, without their brackets. */
  testsOf(node: Node): Node[];
  /** The child in which a condition's `and` and `or` go on, where the grammar puts them too deep. */
  jointsUnder?(node: Node): Node | undefined;
  /** A loop that keeps no place of its own in a collection. */
  isPlainLoop(loop: Node): boolean;

  /** A function's own name, or that of the variable that holds it. */
  nameOf(fn: Node): string | undefined;
  paramsOf(fn: Node): string[];

  /** The part of the tree in which a name is known, if this is where it is bound. */
  scopeOf(name: Node): Node | undefined;
  /** Of a name where it is bound: the value that is written for it there. */
  initialOf(name: Node): Node | undefined;
  /** Of a name where it is bound: it cannot be given another value. */
  isConstant(name: Node): boolean;
  /** A loop or a search goes through this variable. */
  isIterated(variable: Node): boolean;
}

/** Passes over the tree recurse, and look through a node's siblings. */
const MOST = { depth: 120, children: 400 };

const isTooWide = (node: Node): boolean => node.children.length > MOST.children && !node.is.block;

function leaveUnread(node: Node): void {
  Object.assign(node, { type: '', is: {}, isUnread: true, children: [] });
}

function binaryOf(node: Node): Binary | undefined {
  if (!node.is.binary || node.children.length < 3) return undefined;
  const [left, ...middle] = node.children;
  const right = middle.pop()!;
  const { from, line } = middle[0];
  const text = middle.map((word) => word.text).join(' ');
  return { node, left, operator: { from, to: middle.at(-1)!.to, text, line }, right };
}

/** Nodes of one type share their traits. */
function traitsReader(traits: Traits): (type: string) => Node['is'] {
  const known = new Map<string, Node['is']>();
  const patterns: [string, RegExp][] = Object.entries(traits);
  return (type) => {
    if (!known.has(type))
      known.set(
        type,
        Object.fromEntries(patterns.map(([trait, types]) => [trait, types.test(type)])),
      );
    return known.get(type)!;
  };
}

/** Every node, parents first. */
export function readTree(source: string, grammar: Grammar): Node[] {
  const traitsOf = traitsReader(grammar.traits);
  const nodes: Node[] = [];
  let [parent, line, counted]: [Node | undefined, number, number] = [undefined, 1, 0];
  let depth = 0;
  grammar.parser.parse(source).iterate({
    enter({ name: type, from, to }) {
      const is = traitsOf(type);
      if (is.ignored || (parent && isTooWide(parent))) return false;
      for (; counted < from; counted++) if (source[counted] === '\n') line++;
      const text = source.slice(from, to).trimEnd();
      const node: Node = {
        type,
        is,
        from,
        to: from + text.length,
        text,
        line,
        parent,
        children: [],
        order: nodes.length,
        size: 1,
      };
      parent?.children.push(node);
      nodes.push(node);
      if (depth === MOST.depth) {
        leaveUnread(node);
        return false;
      }
      [parent, depth] = [node, depth + 1];
    },
    leave() {
      const node = parent!;
      if (isTooWide(node)) {
        leaveUnread(node);
        nodes.length = node.order + 1;
      }
      node.size = nodes.length - node.order;
      if (node.children.length > 0) {
        node.call = grammar.callOf(node);
        node.indexing = grammar.indexingOf(node);
        node.binary = binaryOf(node);
        node.assignment = grammar.assignmentOf(node);
      }
      [parent, depth] = [node.parent, depth - 1];
    },
  });
  return nodes;
}
