/** For problems that compare one tree with another. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import {
  type Branch,
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../judge/problem/shapes/level-order.ts';
import { towardsZero } from '../../judge/problem/shapes/number.ts';
import type { Range } from '../../judge/problem/shapes/shape.ts';
import { leaf, type Side, SIDES, treeOf } from './trees.ts';

type Pair = [Branch, Branch];

/** The nodes that stand in the same place under both tops, in level order. */
function* pairsOf(tops: Pair): Generator<Pair> {
  const pairs = [tops];
  for (const pair of pairs) {
    yield pair;
    for (const side of SIDES) {
      const [a, b] = [pair[0][side], pair[1][side]];
      if (a && b) pairs.push([a, b]);
    }
  }
}

/** The highest two nodes in the same place whose children differ. The tops are not compared. */
export function differenceBelow(...tops: Pair): { parents: Pair; side: Side } | undefined {
  for (const parents of pairsOf(tops)) {
    const side = SIDES.find((one) => parents[0][one]?.val !== parents[1][one]?.val);
    if (side) return { parents, side };
  }
}

export const showChild = (parent: Branch, side: Side): string =>
  String(parent[side]?.val ?? 'missing');

/** Makes each simplification to both trees at once, and gives what `read` then sees. */
export function* smallerTogether<T>(tops: Pair, range: Range, read: () => T): Generator<T> {
  function readWith(pair: Pair, change: (node: Branch) => object): T {
    const saved = pair.map((node) => ({ ...node }));
    for (const node of pair) Object.assign(node, change(node));
    const seen = read();
    pair.forEach((node, at) => Object.assign(node, saved[at]));
    return seen;
  }
  for (const pair of pairsOf(tops)) {
    for (const side of SIDES.filter((one) => pair[0][one] && pair[1][one])) {
      yield readWith(pair, () => ({ [side]: null }));
      yield readWith(pair, (node) => ({ ...node[side] }));
    }
    if (pair[0].val !== pair[1].val) continue;
    for (const val of towardsZero(range, pair[0].val)) yield readWith(pair, () => ({ val }));
  }
}

/** Few enough to repeat, and some run together or hold one another when written as text. */
export const PALETTES = [[0], [0, 1], [1, 11], [-1, 1], [1, 2, 12, 21], [-2, -1, 0, 1, 2, 3]];

export const paintedTree = (random: Random, nodes: number, palette: number[]): LevelOrder =>
  treeOf(
    random,
    times(nodes, () => random.pick(palette)),
  );

/** A copy with one change, which may happen to change nothing. */
export function nearCopy(random: Random, list: LevelOrder, palette: number[]): LevelOrder {
  const nodes = branchesOf(list);
  if (nodes.length === 0) return [random.pick(palette)];
  const node = random.pick(nodes);
  const side = random.pick(SIDES);
  const other = node[side] ?? random.pick(nodes);
  random.pick([
    () => (node.val = random.pick(palette)),
    () => (node[side] = node[side] ? null : leaf(random.pick(palette))),
    () => ([node.left, node.right] = [node.right, node.left]),
    () => ([node.val, other.val] = [other.val, node.val]),
  ])();
  return levelOrderOf(nodes[0]);
}
