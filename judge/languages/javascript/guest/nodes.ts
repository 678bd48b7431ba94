/** Linked lists and trees: lists of values in a case, and nodes in a solution's hands. */
import type { Json, NotJson } from '../../../base/json.ts';
import {
  type Branch,
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../../problem/shapes/level-order.ts';
import type { Shape } from '../../../problem/shapes/shape.ts';
import { inspect } from './inspect.ts';

interface Link {
  val: number;
  next: Link | null;
}

export interface NodeClasses {
  TreeNode: new (val: number) => Branch;
  ListNode: new (val: number, next: Link | null) => Link;
}

const holdsNodes = (shape: Shape): boolean =>
  shape.kind === 'list' ? holdsNodes(shape.item) : shape.kind === 'chain' || shape.kind === 'tree';

export function build(shape: Shape, value: unknown, classes: NodeClasses): unknown {
  if (!holdsNodes(shape)) return value;
  if (shape.kind === 'list')
    return (value as unknown[]).map((item) => build(shape.item, item, classes));
  if (shape.kind === 'tree') {
    return branchesOf(value as LevelOrder, (val) => new classes.TreeNode(val))[0] ?? null;
  }
  return (value as number[]).reduceRight<Link | null>(
    (next, val) => new classes.ListNode(val, next),
    null,
  );
}

/** Nodes go by their fields, not by their class. */
const isNode = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && 'val' in value;

const notJson = (text: string): NotJson => ({ notJson: text });

/** The inverse of `build`, for whatever a solution gave. */
export function flatten(shape: Shape | undefined, value: unknown): unknown {
  if (!shape || !holdsNodes(shape) || value === undefined) return value;
  if (shape.kind === 'list') {
    return Array.isArray(value) ? value.map((item) => flatten(shape.item, item)) : value;
  }
  if (value !== null && !isNode(value)) return notJson(`${inspect(value, 200)} (not a node)`);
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
