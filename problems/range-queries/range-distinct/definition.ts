import { listed } from '../../kit/excerpts.ts';
import { fenwickTree } from '../../kit/fenwick-tree.ts';
import {
  between,
  type Conclusion,
  counted,
  indices,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
} from '../../kit/index.ts';
import { LARGEST, MOST, type Range, showRange } from '../../kit/value-lists.ts';

export interface Input {
  x: number[];
  queries: Range[];
}

export const layout = layoutOf(
  'n q / x[n] / queries: q × (a b)',
  {
    n: int(1, MOST),
    q: int(1, MOST),
    x: int(1, LARGEST),
    a: between(1, 'n'),
    b: between('a', 'n'),
  },
  { answers: { each: 'queries', noun: 'query' } },
);

/** Sweeps from the right. The tree has a 1 where each value first appears from the sweep on. */
function solve({ x, queries }: Input): number[] {
  const [firsts, firstOf] = [fenwickTree(x.length), new Map<number, number>()];
  const answers = queries.map(() => 0);
  let start = x.length + 1;
  for (const at of indices(queries.length).sort((i, j) => queries[j].a - queries[i].a)) {
    while (start > queries[at].a) {
      const value = x[--start - 1];
      if (firstOf.has(value)) firsts.add(firstOf.get(value)!, -1);
      firstOf.set(value, start);
      firsts.add(start, 1);
    }
    answers[at] = firsts.prefix(queries[at].b);
  }
  return answers;
}

function conclude({ x, queries }: Input): Conclusion {
  const { a, b } = queries.at(-1)!;
  const values = [...new Set(x.slice(a - 1, b))];
  return {
    text: `Query ${numeral(queries.length)} covers ${showRange({ a, b })}, with ${counted(values.length, 'value/different values')}: ${listed(values)}.`,
    marks: { x: { spans: [[a - 1, b - 1, String(values.length)]] } },
  };
}

export default stdioDefinition<Input>({
  layout,
  // Mo's algorithm is a usual answer in C++, and needs more than the usual limit.
  gasLimits: { cpp: 6e9 },
  solve,
  solveSlowly: ({ x, queries }) =>
    x.length * queries.length <= 1e5
      ? queries.map(({ a, b }) => new Set(x.slice(a - 1, b)).size)
      : undefined,
  conclude,
});
