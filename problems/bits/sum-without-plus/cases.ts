import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { countOnes } from '../../kit/bits.ts';
import { allLists, steered } from '../../kit/small-cases.ts';
import definition, { type Args, carriesOf, MAX_VALUE } from './definition.ts';

const EDGES = [0, 1, -1, 511, -511, 512, -512, MAX_VALUE, -MAX_VALUE];

export default {
  examples: [
    {
      args: [11, 5],
      expected: 16,
      note: '`1011` and `0101`: the carry runs through four columns.',
    },
    { args: [-7, 3], expected: -4, note: 'Either number may be negative, and so may the sum.' },
    { args: [6, -6], expected: 0, note: 'Here the carry runs off the top of the number.' },
  ],
  groups: {
    edges: () => allLists(EDGES, 2) as Args[],
    small: (random) =>
      steered(definition, {
        count: 2000,
        draws: 5000,
        draw: (): Args => [random.int(-33, 33), random.int(-33, 33)],
      }),
    large: (random) =>
      steered(definition, {
        count: 600,
        draw: () => times(2, () => random.int(-MAX_VALUE, MAX_VALUE)) as Args,
        kindOf: (_, a, b) => [a < 0, b < 0, countOnes(carriesOf(a, b) >>> 0)],
      }),
    'nearly cancelling': (random) =>
      times(90, (i): Args => {
        const a = random.int(1 - MAX_VALUE, MAX_VALUE - 1);
        return [a, (i % 3) - 1 - a];
      }),
  },
} satisfies Cases<Args>;
