import { countingFrom } from '../../kit/flat-inputs.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

/** Only every third value is in any triple, so that building the answer does not drown the search. */
const valueAt = (at: number): number => 64 * at + (at % 3 === 0 ? 0 : 1);

export default {
  kind: 'growing',
  n: 'the length of `nums`',
  most: MAX_LENGTH,
  families: {
    'lists with many triples': (n, random) => [
      random.shuffle(countingFrom(-(n >> 1), n).map(valueAt)),
    ],
  },
  solutions: {
    'sort-and-close-in': {
      time: 'n²',
      space: ['n²', 'n + triples'],
      hint: 'Once the list is sorted and one value is fixed, a single pass from both ends finds its partners, and repeats stand side by side.',
    },
    'brute-force': { time: 'n³', space: ['n²', 'n + triples'] },
  },
} satisfies Scaling<Args>;
