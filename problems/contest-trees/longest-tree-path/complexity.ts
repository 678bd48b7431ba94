import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { scrambled } from '../../kit/tree-shapes.ts';
import { treeFamilies } from '../../kit/worst-cases.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of chambers',
  most: MOST,
  families: treeFamilies((parents, random) =>
    caseOf(layout, { tunnels: scrambled(random, parents) }),
  ),
  solutions: {
    'two-searches': {
      time: 'n',
      space: 'n',
      hint: 'A chamber that is farthest from any start is one end of a longest path.',
    },
    'search-from-each': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
