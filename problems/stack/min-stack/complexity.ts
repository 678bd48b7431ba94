import { countingFrom } from '../../kit/flat-inputs.ts';
import { type Call, callsOn } from '../../kit/operations.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_CALLS } from './definition.ts';

/** Pushes them all and pops them all, and asks for the least at each step. */
const upAndDown = (values: number[]): Args =>
  callsOn('MinStack', [
    ...values.flatMap((value): Call<number>[] => [['push', value], ['getMin']]),
    ...values.flatMap((): Call<number>[] => [['getMin'], ['pop']]),
  ]);

export default {
  kind: 'growing',
  n: 'the number of calls',
  most: MAX_CALLS - 1,
  families: {
    'falling values': (n) => upAndDown(countingFrom(1000, n >> 2).reverse()),
    'shuffled values': (n, random) => upAndDown(random.shuffle(countingFrom(1000, n >> 2))),
  },
  solutions: {
    'two-stacks': {
      time: 'n',
      space: 'n',
      hint: 'A pop puts the stack back as it was at an earlier moment, and you knew the minimum then.',
    },
    pairs: { time: 'n', space: 'n' },
  },
} satisfies Scaling<Args>;
