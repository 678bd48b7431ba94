import { caseOf, type Random, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { MOST } from '../../kit/value-lists.ts';
import { layout } from './definition.ts';

/** No group fits a ferry of the first half, and two fit each of the others. */
const lateFerries = (n: number, random: Random): StdioArgs =>
  caseOf(layout, {
    h: times(n, (at) => random.int(1e8, 2e8 - 1) + (2 * at < n ? 0 : 8e8)),
    r: times(n, () => random.int(4e8, 4.5e8)),
  });

export default {
  kind: 'growing',
  n: 'the number of ferries, and of groups',
  most: MOST,
  families: { 'groups that fit only the later ferries': lateFerries },
  solutions: {
    'descend-the-tree': {
      time: ['n log n', 'n + m log n'],
      space: 'n',
      hint: 'The most free seats in each half, each quarter and so on tell you at every step which way the first ferry with room lies.',
    },
    'try-each-ferry': { time: ['n²', 'n × m'], space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
