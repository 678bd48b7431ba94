import { caseOf, type Random, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { nineDigits } from '../../kit/worst-cases.ts';
import { layout, MOST } from './definition.ts';

/** Each job lasts up to `longest` days. */
function offers(n: number, random: Random, longest: number): StdioArgs {
  const jobs = times(n, () => {
    const a = random.int(1e8, 5e8);
    return { a, b: a + random.int(0, longest), p: nineDigits(random) };
  });
  return caseOf(layout, { jobs });
}

export default {
  kind: 'growing',
  n: 'the number of offers',
  most: MOST,
  families: {
    'long jobs that often clash': (n, random) => offers(n, random, 4e8),
    'short jobs that seldom clash': (n, random) => offers(n, random, 100),
  },
  solutions: {
    'binary-search': {
      time: 'n log n',
      space: 'n',
      hint: 'In order of their last days, the jobs that can come before a given one are the first few, and their number can be found by halving.',
    },
    'every-earlier-job': { time: 'n²', space: 'n' },
  },
} satisfies Scaling<StdioArgs>;
