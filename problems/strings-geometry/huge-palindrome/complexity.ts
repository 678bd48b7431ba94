import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST } from './definition.ts';

/** The two ends differ, so that the whole is no palindrome. */
const repeating = (unit: string) => (n: number) =>
  caseOf(layout, { s: `y${unit.repeat(n).slice(0, n - 2)}z` });

export default {
  kind: 'growing',
  n: 'the number of beads',
  most: MOST,
  families: { 'long runs of one letter': repeating('a'), 'two letters in turn': repeating('ab') },
  solutions: {
    manacher: {
      time: 'n',
      space: 'n',
      hint: 'A centre that lies inside a known palindrome can start from what its mirror image has already found.',
    },
    'each-centre': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
