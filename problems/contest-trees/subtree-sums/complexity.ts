import { caseOf, type Random, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { chain, scrambled } from '../../kit/tree-shapes.ts';
import { balanced, longValues, nineDigits } from '../../kit/worst-cases.ts';
import { layout, MOST } from './definition.ts';

function swapsAndLoads(parents: number[], random: Random): StdioArgs {
  const n = parents.length + 1;
  const queries = times(n, (at) => ({
    tag: String(1 + (at % 2)),
    s: random.int(1, n),
    x: nineDigits(random),
  }));
  return caseOf(layout, { v: longValues(random, n), wires: scrambled(random, parents), queries });
}

export default {
  kind: 'growing',
  n: 'the number of pieces, and of queries',
  most: MOST,
  families: {
    chains: (n, random) => swapsAndLoads(chain(n), random),
    'balanced trees': (n, random) => swapsAndLoads(balanced(n), random),
  },
  solutions: {
    'euler-tour': {
      time: ['n log n', '(n + q) log n'],
      space: 'n',
      hint: 'In the order in which a depth-first search reaches the pieces, every subtree is one stretch of a list.',
    },
    'walk-the-subtree': { time: ['n²', 'n × q'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
