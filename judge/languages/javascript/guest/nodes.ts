/** Linked lists, trees and graphs: lists of values in a case, and nodes in a solution's hands. */
import type { Json, NotJson } from '../../../base/json.ts';
import {
  type Branch,
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../../problem/shapes/level-order.ts';
import { isPassed, nodeClassOf, type Shape } from '../../../problem/shapes/shape.ts';
import { inspect } from './inspect.ts';

interface Link {
  val: number;
  next: Link | null;
}

interface Vertex {
  val: number;
  neighbors: Vertex[];
}

export interface NodeClasses {
  TreeNode: new (val: number) => Branch;
  ListNode: new (val: number, next: Link | null) => Link;
  Node: new (val: number) => Vertex;
}

/** The nodes that were built last, in the order in which the case writes them. */
let built: { val: number }[] = [];

const holdsNodes = (shape: Shape): boolean =>
  nodeClassOf(shape) !== undefined || (shape.kind === 'list' && holdsNodes(shape.item));

/** What a solution is passed for a case's values. */
export function buildArguments(
  shapes: Shape[],
  values: unknown[],
  classes: NodeClasses,
): unknown[] {
  const args = [];
  for (const [at, shape] of shapes.entries()) {
    if (isPassed(shape)) args.push(build(shape, values[at], classes));
    else if (values[at] !== -1) (built.at(-1) as Link).next = built[values[at] as number] as Link;
  }
  return args;
}

function build(shape: Shape, value: unknown, classes: NodeClasses): unknown {
  if (!holdsNodes(shape)) return value;
  if (shape.kind === 'int') return built.find(({ val }) => val === value);
  if (shape.kind === 'list' && !shape.as)
    return (value as unknown[]).map((item) => build(shape.item, item, classes));
  if (shape.kind === 'list') built = buildNetwork(value as number[][], classes);
  else if (shape.kind === 'chain') built = buildChain(value as number[], classes);
  else built = branchesOf(value as LevelOrder, (val) => new classes.TreeNode(val));
  return built[0] ?? null;
}

function buildChain(values: number[], { ListNode }: NodeClasses): Link[] {
  const links = values.map((val) => new ListNode(val, null));
  for (let at = 1; at < links.length; at++) links[at - 1].next = links[at];
  return links;
}

function buildNetwork(lists: number[][], { Node }: NodeClasses): Vertex[] {
  const vertices = lists.map((_, at) => new Node(at + 1));
  for (const [at, list] of lists.entries())
    for (const val of list) vertices[at].neighbors.push(vertices[val - 1]);
  return vertices;
}

/** Nodes go by their fields, not by their class. */
const isNode = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && 'val' in value;

const notJson = (text: string): NotJson => ({ notJson: text });

/** The inverse of `build`, for whatever a solution gave. */
export function flatten(shape: Shape | undefined, value: unknown): unknown {
  if (!shape || !holdsNodes(shape) || value === undefined) return value;
  if (shape.kind === 'list' && !shape.as) {
    return Array.isArray(value) ? value.map((item) => flatten(shape.item, item)) : value;
  }
  if (value !== null && !isNode(value)) return notJson(`${inspect(value, 200)} (not a node)`);
  if (shape.kind === 'int') return value && (value as Branch).val;
  if (shape.kind === 'list') return flattenNetwork(value as Vertex | null);
  if (shape.kind === 'tree' && shape.mayShare && isFiniteTree(value as Branch | null))
    return levelOrderOf(value as Branch | null);
  return shape.kind === 'tree' ? flattenTree(value as Branch) : flattenChain(value as Link);
}

function flattenChain(head: Link | null): number[] | NotJson {
  const places = new Map<Link, number>();
  const values: number[] = [];
  for (let node = head; node; node = node.next) {
    if (places.has(node)) {
      return notJson(`${inspect(values, 200)}, which then loops back to index ${places.get(node)}`);
    }
    places.set(node, values.push(node.val) - 1);
  }
  return values;
}

/** Written out, a tree that shares subtrees may be vast, and one with a cycle is endless. */
const MOST_WRITTEN = 200_000;

function isFiniteTree(root: Branch | null): boolean {
  const nodes = root ? [root] : [];
  for (const { left, right } of nodes) {
    if (nodes.length > MOST_WRITTEN) return false;
    if (left) nodes.push(left);
    if (right) nodes.push(right);
  }
  return true;
}

function flattenTree(root: Branch | null): Json {
  const seen = new Set<Branch>(root ? [root] : []);
  for (const node of seen) {
    for (const child of [node.left, node.right]) {
      if (!child) continue;
      if (seen.has(child))
        return notJson(`a tree in which node ${inspect(child.val)} has two ways in`);
      seen.add(child);
    }
  }
  return levelOrderOf(root);
}

function flattenNetwork(start: Vertex | null): unknown {
  if (!start) return [];
  if (start.val !== 1) return notJson(`node ${inspect(start.val)}, and not node 1`);
  const lists: number[][] = built.map(() => []);
  const byValue = new Map([[1, start]]);
  for (const node of byValue.values()) {
    const faulty = (fault: string) =>
      notJson(`a graph in which node ${inspect(node.val)} ${fault}`);
    if (built.includes(node)) return faulty('is the original, and no copy');
    if (!lists[node.val - 1]) return faulty('has a value that the original lacks');
    if (!Array.isArray(node.neighbors) || !node.neighbors.every(isNode))
      return faulty('has neighbors that are not all nodes');
    for (const other of node.neighbors) {
      if (!byValue.has(other.val)) byValue.set(other.val, other);
      if (built.includes(other)) return faulty(`links to the original node ${other.val}`);
      if (byValue.get(other.val) !== other)
        return faulty(`links to a second node ${inspect(other.val)}`);
      lists[node.val - 1].push(other.val);
    }
  }
  return lists;
}
