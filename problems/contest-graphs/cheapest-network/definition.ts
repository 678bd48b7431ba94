import {
  between,
  type Conclusion,
  counted,
  int,
  layoutOf,
  stdioDefinition,
  sum,
  where,
} from '../../kit/index.ts';
import { linksScene, placesOf, showNodes, showSum } from '../../kit/link-proofs.ts';
import { joiner, type Link, neighboursOf, reachFrom } from '../../kit/links.ts';

export interface Cable extends Link {
  c: number;
}

export interface Input {
  n: number;
  cables: Cable[];
}

export const MOST_HUTS = 100_000;
export const MOST_CABLES = 200_000;
export const LARGEST = 1e9;

const IMPOSSIBLE = 'IMPOSSIBLE';

export const layout = layoutOf(
  'n m / cables: m × (a b c)',
  {
    n: int(2, MOST_HUTS),
    m: int(1, MOST_CABLES),
    a: between(1, 'n'),
    b: where(between(1, 'n'), { unlike: 'a' }),
    c: int(1, LARGEST),
  },
  { graph: { edges: 'cables' } },
);

/** Keeps the first link between each two huts. */
export function withoutRepeats<L extends Link>(links: L[]): L[] {
  const pairs = new Set<number>();
  return links.filter(
    ({ a, b }) => pairs.size < pairs.add(Math.min(a, b) * MOST_HUTS + Math.max(a, b)).size,
  );
}

const pricesOf = (cables: Cable[]): number[] => cables.map(({ c }) => c);

const cheapestForest = ({ n, cables }: Input): Cable[] =>
  cables.toSorted((x, y) => x.c - y.c).filter(joiner(n));

const choices = (cables: Cable[], count: number): Cable[][] =>
  count === 0
    ? [[]]
    : cables.flatMap((first, at) =>
        choices(cables.slice(at + 1), count - 1).map((rest) => [first, ...rest]),
      );

function conclude(input: Input): Conclusion {
  const { n, cables } = input;
  const { order, depth } = reachFrom(neighboursOf(n, cables), 1);
  if (order.length < n)
    return {
      text: `No cable joins ${showNodes('hut', order)} to any other, so hut ${depth.indexOf(-1, 1)} cannot be reached from hut 1.`,
      marks: { cables: { marked: placesOf(order) } },
    };
  const laid = cheapestForest(input);
  const lead = `${counted(n - 1, 'cable')} can connect all the huts for ${showSum(pricesOf(laid))}.`;
  if (laid.length === cables.length) return { text: `${lead} None can be spared.` };
  const labelled = laid.map(({ a, b, c }) => ({ a, b, label: String(c) }));
  return {
    text: `${lead} Any other would close a cycle in which no cable costs more than it does, so no exchange saves anything.`,
    beside: { 'a cheapest network': linksScene(n, labelled) },
  };
}

// No total passes 10¹⁴, so doubles hold them exactly.
export default stdioDefinition<Input>({
  layout,
  // Prim's algorithm on the supplied heap takes nearly four times the reference solution's gas.
  gasLimits: { js: 4e10 },
  rules: [
    {
      text: 'No two cables join the same huts, either way round.',
      holds: ({ cables }) => withoutRepeats(cables).length === cables.length,
    },
  ],
  solve(input) {
    const laid = cheapestForest(input);
    return [laid.length === input.n - 1 ? sum(pricesOf(laid)) : IMPOSSIBLE];
  },
  solveSlowly({ n, cables }) {
    if (cables.length > 8) return undefined;
    const totals = choices(cables, n - 1)
      .filter((laid) => reachFrom(neighboursOf(n, laid), 1).order.length === n)
      .map((laid) => sum(pricesOf(laid)));
    return [totals.length > 0 ? Math.min(...totals) : IMPOSSIBLE];
  },
  conclude,
  showsMethod: true,
});
