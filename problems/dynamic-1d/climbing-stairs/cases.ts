import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { type Args, MAX_STEPS } from './definition.ts';

const LOW = 28;

export default {
  examples: [
    { args: [4], expected: 5, note: 'They are 1+1+1+1, 1+1+2, 1+2+1, 2+1+1 and 2+2.' },
    { args: [1], expected: 1, note: 'A move of 2 would go past the top.' },
    {
      args: [7],
      expected: 21,
      note: 'With no, one, two and three moves of 2, there are 1, 6, 10 and 4 ways.',
    },
  ],
  groups: {
    small: () => times(LOW, (i): Args => [i + 1]),
    // The tallest is first, so that a slow program fails without a long wait on the others.
    large: () => times(MAX_STEPS - LOW, (i): Args => [MAX_STEPS - i]),
  },
  exhaustive: true,
} satisfies Cases<Args>;
