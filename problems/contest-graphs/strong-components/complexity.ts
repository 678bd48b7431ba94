import { caseOf, type StdioArgs } from '../../kit/index.ts';
import { linksAlong } from '../../kit/link-cases.ts';
import { nodesOf, turned } from '../../kit/links.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { inNoOrder } from '../../kit/worst-cases.ts';
import { layout, MOST_SQUARES } from './definition.ts';

const line = (n: number) => linksAlong(nodesOf(n));

export default {
  kind: 'growing',
  n: 'the number of squares, with up to twice as many streets',
  most: MOST_SQUARES,
  families: {
    'a line of one-way streets': (n, random) =>
      caseOf(layout, { n, streets: inNoOrder(random, n, line(n)) }),
    'a line of streets in both directions': (n, random) =>
      caseOf(layout, { n, streets: inNoOrder(random, n, [...line(n), ...line(n).map(turned)]) }),
  },
  solutions: {
    kosaraju: {
      time: ['n', 'n + m'],
      space: ['n', 'n + m'],
      hint: 'The order in which one depth-first search finishes the squares says where to start searches that cannot leave their district.',
    },
    'search-both-ways': { time: ['n²', 'n × (n + m)'], space: ['n', 'n + m'] },
  },
} satisfies Scaling<StdioArgs>;
