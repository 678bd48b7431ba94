/** Walks, generators and rules for binary trees. None recurses, since a tree may be one long chain. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import type { Scene } from '../../judge/problem/scene.ts';
import {
  type Branch,
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../judge/problem/shapes/level-order.ts';
import { type Marks, pictureOf } from '../../judge/problem/shapes/picture.ts';
import { tree } from '../../judge/problem/shapes/shape.ts';

export type Side = 'left' | 'right';

export const SIDES: Side[] = ['left', 'right'];

export const leaf = (val: number): Branch => ({ val, left: null, right: null });

export const rootOf = (list: LevelOrder): Branch | null => branchesOf(list)[0] ?? null;

/** In level order, so a value's index is its node's place in a drawing. */
export const valuesOf = (list: LevelOrder): number[] => list.filter((value) => value !== null);

export const relabel = (list: LevelOrder, change: (value: number) => number): LevelOrder =>
  list.map((value) => (value === null ? null : change(value)));

/** By place in level order. The root's is -1. */
export const parentsOf = (list: LevelOrder): number[] =>
  list.flatMap((value, slot) => (value === null ? [] : [(slot - 1) >> 1]));

/** The places from the root down to `place`. */
export function wayTo(list: LevelOrder, place: number): number[] {
  const parents = parentsOf(list);
  const way: number[] = [];
  for (let at = place; at >= 0; at = parents[at]) way.push(at);
  return way.reverse();
}

export function preorderOf(root: Branch | null): Branch[] {
  const order: Branch[] = [];
  const waiting = [root];
  while (waiting.length > 0) {
    const node = waiting.pop();
    if (!node) continue;
    order.push(node);
    waiting.push(node.right, node.left);
  }
  return order;
}

export function inorderOf(root: Branch | null): Branch[] {
  const order: Branch[] = [];
  const above: Branch[] = [];
  for (let node = root; node || above.length > 0; node = order.at(-1)!.right) {
    for (; node; node = node.left) above.push(node);
    order.push(above.pop()!);
  }
  return order;
}

/** Such as `3, 1, 4`, with the middle of a long list left out. */
export const showValues = (values: (number | string)[], joint = ', '): string =>
  (values.length > 10 ? [...values.slice(0, 6), '…', ...values.slice(-2)] : values).join(joint);

/** Nothing for a tree that is too large to draw. */
export const drawTree = (list: LevelOrder, marks?: Marks): Scene | undefined =>
  pictureOf(tree(), list, 'tree', marks);

/** For each form of tree, how many of the nodes below a node go to its left. */
const LEFT_SHARES = {
  balanced: (below) => Math.ceil(below / 2),
  bushy: (below, _depth, random) => random.int(0, below),
  /** One winding trunk, with twigs. */
  stringy(below, _depth, random) {
    const twig = Math.min(below, random.pick([0, 0, 1, 2]));
    return random.chance(0.5) ? twig : below - twig;
  },
  left: (below) => below,
  right: () => 0,
  zigzag: (below, depth) => (depth % 2 ? below : 0),
} satisfies Record<string, (below: number, depth: number, random: Random) => number>;

export type Form = keyof typeof LEFT_SHARES;

export const FORMS = Object.keys(LEFT_SHARES) as Form[];

/** A tree that has `values` in inorder, so rising values give a search tree. */
export function treeOf(
  random: Random,
  values: number[],
  form: Form = random.pick<Form>(['bushy', 'bushy', 'stringy']),
): LevelOrder {
  const top = leaf(0);
  const gaps: [parent: Branch, side: Side, from: number, to: number, depth: number][] = [
    [top, 'left', 0, values.length, 0],
  ];
  for (const [parent, side, from, to, depth] of gaps) {
    if (from === to) continue;
    const at = from + LEFT_SHARES[form](to - from - 1, depth, random);
    const node = (parent[side] = leaf(values[at]));
    gaps.push([node, 'left', from, at, depth + 1], [node, 'right', at + 1, to, depth + 1]);
  }
  return levelOrderOf(top.left);
}

/** Its values lie within `±reach`, and may repeat. */
export const anyTree = (random: Random, nodes: number, reach: number, form?: Form): LevelOrder =>
  treeOf(
    random,
    times(nodes, () => random.int(-reach, reach)),
    form,
  );

/** Distinct values from `min` to `max`, in rising order. */
export const rising = (random: Random, count: number, min: number, max: number): number[] =>
  times(count, () => random.int(min, max - count + 1))
    .sort((a, b) => a - b)
    .map((value, at) => value + at);

/** The tree without its values, by which to steer towards every shape. */
export const outlineOf = (list: LevelOrder): string => relabel(list, () => 0).join();

/** A node that lies on the wrong side of an ancestor, or equals it. */
export interface Disorder {
  node: Branch;
  ancestor: Branch;
  side: Side;
}

/** Of two neighbours in inorder, one is always an ancestor of the other. */
export const kinshipOf = (earlier: Branch, later: Branch): Disorder =>
  earlier.right
    ? { node: later, ancestor: earlier, side: 'right' }
    : { node: earlier, ancestor: later, side: 'left' };

/** Nothing for a search tree. */
export function disorderIn(root: Branch | null): Disorder | undefined {
  const order = inorderOf(root);
  const at = order.findIndex(({ val }, i) => i > 0 && val <= order[i - 1].val);
  return at < 0 ? undefined : kinshipOf(order[at - 1], order[at]);
}

export const showDisorder = ({ node, ancestor, side }: Disorder): string =>
  `${node.val} lies in the ${side} subtree of ${ancestor.val}`;

export const SEARCH_TREE =
  '`root` is a search tree: all values in a node’s left subtree are less than its own, and all in its right subtree are greater.';

/** What breaks {@link SEARCH_TREE}, for `ruleOut`. */
export function findDisorder(list: LevelOrder): string | undefined {
  const disorder = disorderIn(rootOf(list));
  return disorder && showDisorder(disorder);
}
