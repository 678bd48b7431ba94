import { caseOf, type Random, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { LARGEST, MOST } from '../../kit/value-lists.ts';
import { layout } from './definition.ts';

const weighing = (least: number, most: number) => (n: number, random: Random) =>
  caseOf(layout, { x: LARGEST, p: times(n, () => random.int(least, most)) });

export default {
  kind: 'growing',
  n: 'the number of skiers',
  most: MOST,
  families: {
    'riders who must all go alone': weighing(LARGEST / 2 + 1, LARGEST - 1),
    'riders who can all share': weighing(LARGEST / 10, LARGEST / 2),
  },
  solutions: {
    'two-pointers': {
      time: 'n log n',
      space: 'n',
      hint: 'The heaviest rider need only be tried with the lightest, and in a sorted list both are at hand without removing anything.',
    },
    'search-for-partners': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
