import {
  answerSlowly,
  concludeAsked,
  lastAsked,
  NOTHING_ASKED,
  pointLayout,
  type PointUpdates,
} from '../../kit/changing-lists.ts';
import { fenwickTree } from '../../kit/fenwick-tree.ts';
import { stdioDefinition, sum } from '../../kit/index.ts';
import { showSum } from '../../kit/value-lists.ts';

// No sum passes 2·10¹⁴, so doubles hold them exactly.
export default stdioDefinition<PointUpdates>({
  layout: pointLayout,
  solve({ x, queries }) {
    const tree = fenwickTree(x.length);
    const sumOf = (a: number, b: number) => tree.prefix(b) - tree.prefix(a - 1);
    for (const [at, value] of x.entries()) tree.add(at + 1, value);
    return queries.flatMap((query) => {
      if (query.tag === '2') return sumOf(query.a, query.b);
      tree.add(query.k, query.u - sumOf(query.k, query.k));
      return [];
    });
  },
  solveSlowly: (input) => answerSlowly(input, sum),
  conclude(input) {
    const asked = lastAsked(input);
    if (!asked) return NOTHING_ASKED;
    const { a, b } = asked.range;
    const items = asked.now.slice(a - 1, b);
    return concludeAsked(asked, 'x', input.x, showSum(items), {
      spans: [[a - 1, b - 1, String(sum(items))]],
    });
  },
});
