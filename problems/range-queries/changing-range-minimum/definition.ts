import {
  answerSlowly,
  concludeAsked,
  lastAsked,
  NOTHING_ASKED,
  pointLayout,
  type PointUpdates,
} from '../../kit/changing-lists.ts';
import { counted, listed, numeral, stdioDefinition } from '../../kit/index.ts';

const leastOf = (items: number[]): number => items.reduce((a, b) => Math.min(a, b));

/** A segment tree that is walked from its leaves, which are nodes `n` to `2n - 1`. */
function solve({ x, queries }: PointUpdates): number[] {
  const n = x.length;
  const tree = new Int32Array(2 * n);
  const renew = (node: number) => (tree[node] = Math.min(tree[2 * node], tree[2 * node + 1]));
  tree.set(x, n);
  for (let node = n - 1; node > 0; node--) renew(node);
  return queries.flatMap((query) => {
    if (query.tag === '1') {
      tree[n + query.k - 1] = query.u;
      for (let node = (n + query.k - 1) >> 1; node > 0; node >>= 1) renew(node);
      return [];
    }
    let least = Infinity;
    for (let from = n + query.a - 1, to = n + query.b; from < to; from >>= 1, to >>= 1) {
      if (from % 2 === 1) least = Math.min(least, tree[from++]);
      if (to % 2 === 1) least = Math.min(least, tree[--to]);
    }
    return least;
  });
}

export default stdioDefinition<PointUpdates>({
  layout: pointLayout,
  solve,
  solveSlowly: (input) => answerSlowly(input, leastOf),
  conclude(input) {
    const asked = lastAsked(input);
    if (!asked) return NOTHING_ASKED;
    const { a, b } = asked.range;
    const items = asked.now.slice(a - 1, b);
    const least = leastOf(items);
    const at = a - 1 + items.indexOf(least);
    const among = items.length <= 6 ? listed(items.map(String)) : counted(items.length, 'value');
    const found =
      a === b ? String(least) : `the least of ${among} is ${least}, at position ${numeral(at + 1)}`;
    return concludeAsked(asked, 'x', input.x, found, {
      spans: [[a - 1, b - 1]],
      pointers: { least: at },
    });
  },
});
