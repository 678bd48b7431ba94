import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { scrambled } from '../../kit/tree-shapes.ts';
import { treeFamilies } from '../../kit/worst-cases.ts';
import { layout, MOST } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the number of villages',
  most: MOST,
  families: treeFamilies((parents, random) =>
    caseOf(layout, { paths: scrambled(random, parents) }),
  ),
  solutions: {
    rerooting: {
      time: 'n',
      space: 'n',
      hint: 'Moving the fair along one path changes the total by an amount that depends only on how many villages lie on each side.',
    },
    'search-from-each': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
