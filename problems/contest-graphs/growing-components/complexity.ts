import { caseOf, type StdioArgs } from '../../kit/index.ts';
import { eitherWay, linksAlong } from '../../kit/link-cases.ts';
import { nodesOf } from '../../kit/links.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST_ISLANDS } from './definition.ts';

/** Neighbours are joined in pairs, then in fours, and so on. */
const evenMerges = (n: number) =>
  linksAlong(nodesOf(n)).sort((one, other) => (one.a & -one.a) - (other.a & -other.a));

export default {
  kind: 'growing',
  n: 'the number of islands, and about that of bridges',
  most: MOST_ISLANDS,
  families: {
    'bridges that all meet at one island': (n, random) =>
      caseOf(layout, {
        n,
        bridges: eitherWay(
          random,
          nodesOf(n - 1).map((a) => ({ a, b: n })),
        ),
      }),
    'bridges between clusters of equal size': (n) => caseOf(layout, { n, bridges: evenMerges(n) }),
  },
  solutions: {
    'disjoint-sets': {
      time: ['n', 'n + m α(n)'],
      space: ['n', 'n + m'],
      in: { cpp: { space: 'n' } },
      hint: 'Let one island stand for each cluster, hang the smaller cluster from the larger, and shorten every path that you climb.',
    },
    relabel: { time: ['n²', 'n² + m'], space: 'n', in: { js: { space: ['n', 'n + m'] } } },
  },
} satisfies Scaling<StdioArgs>;
