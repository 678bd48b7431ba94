import { caseOf, type Random, type StdioArgs } from '../../kit/index.ts';
import { eitherWay } from '../../kit/link-cases.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { dearShortCuts, nineDigits } from '../../kit/worst-cases.ts';
import { layout, MOST_HUTS } from './definition.ts';

/** Half of the cables meet at hut 1, which makes a long chain of disjoint sets that are joined without care. */
function aroundOneHut(n: number, random: Random): StdioArgs {
  const cables = dearShortCuts(random, n, 1, 1).map(({ a, b }) => ({
    a,
    b,
    c: nineDigits(random),
  }));
  return caseOf(layout, { n, cables: eitherWay(random, cables) });
}

export default {
  kind: 'growing',
  n: 'the number of huts, with about twice as many cables',
  most: MOST_HUTS,
  families: { 'cables whose prices are in no order': aroundOneHut },
  solutions: {
    kruskal: {
      time: ['n log n', 'm log m'],
      space: ['n', 'n + m'],
      hint: 'Go through the cables once, from cheap to dear, with a quick way to tell whether two huts are connected already.',
    },
    'scan-cables': { time: ['n²', 'n × m'], space: ['n', 'n + m'] },
  },
} satisfies Scaling<StdioArgs>;
