import { caseOf, type Random, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { arms, scrambled } from '../../kit/tree-shapes.ts';
import { balanced } from '../../kit/worst-cases.ts';
import { layout, MOST } from './definition.ts';

function anyRoutes(parents: number[], random: Random): StdioArgs {
  const n = parents.length + 1;
  const queries = times(n, () => ({ u: random.int(1, n), v: random.int(1, n) }));
  return caseOf(layout, { tracks: scrambled(random, parents), queries });
}

export default {
  kind: 'growing',
  n: 'the number of stations, and of queries',
  most: MOST,
  families: {
    'two long lines from station 1': (n, random) => anyRoutes(arms(n, 2), random),
    'balanced trees': (n, random) => anyRoutes(balanced(n), random),
  },
  solutions: {
    'binary-lifting': {
      time: ['n log n', '(n + q) log n'],
      space: 'n log n',
      hint: 'A route turns where the climbs from its two ends meet, and jumps of 1, 2, 4 and more levels find that place quickly.',
    },
    'climb-until-they-meet': { time: ['n²', 'n × q'], space: 'n' },
  },
  unshown: {
    name: 'Tarjan’s offline algorithm',
    time: ['n', '(n + q) α(n)'],
    hint: 'All the queries are known beforehand, so one depth-first search that joins each finished subtree to its parent’s set can find every turning point.',
  },
} satisfies Scaling<StdioArgs>;
