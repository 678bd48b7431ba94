import { countingFrom } from '../../kit/flat-inputs.ts';
import { times } from '../../kit/index.ts';
import { type Call, callsOn } from '../../kit/operations.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_CALLS, MAX_VALUE } from './definition.ts';

const askedAfterEach = (values: number[]): Args =>
  callsOn(
    'MedianFinder',
    values.flatMap((value): Call<number>[] => [['addNum', value], ['findMedian']]),
  );

export default {
  kind: 'growing',
  n: 'the number of calls',
  most: MAX_CALLS - 1,
  families: {
    'shuffled numbers': (n, random) => askedAfterEach(random.shuffle(countingFrom(1000, n >> 1))),
    'falling numbers with one question at the end': (n) =>
      callsOn('MedianFinder', [
        ...times(n - 1, (i): Call<number> => ['addNum', MAX_VALUE - i]),
        ['findMedian'],
      ]),
  },
  solutions: {
    'two-heaps': {
      time: 'n log n',
      space: 'n',
      hint: 'You need only the greatest of the lower half and the least of the upper half, and not the order within either.',
    },
    'sorted-list': { time: 'n²', space: 'n' },
    // The C++ sorts in place, so only its last number is ever out of order.
    'brute-force': { time: 'n² log n', space: 'n', in: { cpp: { time: 'n²' } } },
  },
} satisfies Scaling<Args>;
