import { concludeAsked, NOTHING_ASKED } from '../../kit/changing-lists.ts';
import { between, type Conclusion, int, layoutOf, stdioDefinition } from '../../kit/index.ts';
import { MOST, type Range, showSum } from '../../kit/value-lists.ts';

export type Query = Range & ({ tag: '1' | '2'; x: number } | { tag: '3' });

export interface Input {
  t: number[];
  queries: Query[];
}

export const LARGEST = 1e6;

export const layout = layoutOf(
  'n q / t[n] / queries: q × (1 a b x, or 2 a b x, or 3 a b)',
  {
    n: int(1, MOST),
    q: int(1, MOST),
    t: int(1, LARGEST),
    a: between(1, 'n'),
    b: between('a', 'n'),
    x: int(1, LARGEST),
  },
  { answers: { each: 'queries', noun: 'query', tags: ['3'] } },
);

/** Items stay under 2³⁸, so the sum of this many is exact in a double. */
const EXACT = 2 ** 15;

/** Runs the queries on a segment tree. Each node owes its children the map v → scale · v + shift. */
function run({ t, queries }: Input): { answers: bigint[]; items(): number[] } {
  const leaves = 2 ** (32 - Math.clz32(t.length));
  const [sums, shifts] = [new Float64Array(2 * leaves), new Float64Array(2 * leaves)];
  const scales = new Uint8Array(2 * leaves).fill(1);
  const renew = (node: number) => (sums[node] = sums[2 * node] + sums[2 * node + 1]);
  sums.set(t, leaves);
  for (let node = leaves - 1; node > 0; node--) renew(node);

  function apply(node: number, size: number, scale: number, shift: number): void {
    sums[node] = scale * sums[node] + shift * size;
    shifts[node] = scale * shifts[node] + shift;
    scales[node] *= scale;
  }

  function pushDown(node: number, size: number): void {
    apply(2 * node, size / 2, scales[node], shifts[node]);
    apply(2 * node + 1, size / 2, scales[node], shifts[node]);
    scales[node] = 1;
    shifts[node] = 0;
  }

  const answers: bigint[] = [];

  // A node that is too long to be exact is always split, so its sum is never used.
  function visit(query: Query, node: number, first: number, size: number): void {
    if (query.b < first || first + size <= query.a) return;
    if (size > EXACT || first < query.a || query.b < first + size - 1) {
      pushDown(node, size);
      visit(query, 2 * node, first, size / 2);
      visit(query, 2 * node + 1, first + size / 2, size / 2);
      renew(node);
    } else if (query.tag === '3') answers[answers.length - 1] += BigInt(sums[node]);
    else apply(node, size, query.tag === '1' ? 1 : 0, query.x);
  }

  for (const query of queries) {
    if (query.tag === '3') answers.push(0n);
    visit(query, 1, 1, leaves);
  }
  return {
    answers,
    items() {
      for (let node = 1; node < leaves; node++) pushDown(node, leaves >> (31 - Math.clz32(node)));
      return [...sums.subarray(leaves, leaves + t.length)];
    },
  };
}

function solveSlowly({ t, queries }: Input): bigint[] | undefined {
  if (t.length * queries.length > 1e6) return undefined;
  const now = [...t];
  return queries.flatMap((query) => {
    const { a, b } = query;
    if (query.tag === '3') return now.slice(a - 1, b).reduce((all, item) => all + BigInt(item), 0n);
    for (let at = a - 1; at < b; at++) now[at] = query.tag === '1' ? now[at] + query.x : query.x;
    return [];
  });
}

function conclude({ t, queries }: Input): Conclusion {
  const at = queries.findLastIndex(({ tag }) => tag === '3');
  if (at < 0) return NOTHING_ASKED;
  const { answers, items } = run({ t, queries: queries.slice(0, at + 1) });
  const [range, now, total] = [queries[at], items(), answers.at(-1)!];
  return concludeAsked(
    { at, range, now },
    't',
    t,
    showSum(now.slice(range.a - 1, range.b), total),
    {
      spans: [[range.a - 1, range.b - 1, String(total)]],
    },
  );
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => run(input).answers,
  solveSlowly,
  conclude,
});
