import { countingFrom } from '../../kit/flat-inputs.ts';
import { times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_LENGTH,
  families: {
    'one long run': (n, random) => [random.shuffle(countingFrom(1000, n))],
    // The gaps are uneven, or a hash set would hand the values back nearly sorted.
    'many short runs': (n, random) => [
      random.shuffle(
        times(n >> 1, (i) => 9000 * i + random.int(0, 8000)).flatMap((first) => [first, first + 1]),
      ),
    ],
    'a run whose first value repeats': (n, random) => [
      random.shuffle(times(n, (i) => 1000 + Math.max(0, i - (n >> 1)))),
    ],
  },
  solutions: {
    'walk-from-starts': {
      time: 'n',
      space: 'n',
      hint: 'A set tells at once whether a number is there, and only a value with no number just below it is worth counting up from.',
    },
    sorting: { time: 'n log n', space: 'n' },
    'brute-force': { time: 'n³', space: '1' },
  },
} satisfies Scaling<Args>;
