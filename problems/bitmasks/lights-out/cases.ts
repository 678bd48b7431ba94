import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { type Args, MAX_SIDE, panelOf } from './definition.ts';

/** Every panel of this height. */
const panels = (height: number): Args[] =>
  times(MAX_SIDE, (i) => i + 1).flatMap((width) =>
    times(2 ** (height * width), (lit): Args => [panelOf(lit, height, width)]),
  );

export default {
  examples: [
    {
      args: [
        [
          [0, 1, 0],
          [1, 1, 1],
          [0, 1, 0],
        ],
      ],
      expected: 1,
      note: 'The lit lamps are the middle one and its four neighbours, so one press puts them all out.',
    },
    {
      args: [[[1, 0, 1]]],
      expected: 2,
      note: 'Pressing the left lamp gives `[[0,1,1]]`, and pressing the right one clears that. The middle lamp has to come on along the way.',
    },
    {
      args: [[[1], [0]]],
      expected: -1,
      note: 'Either press flips both lamps, so one of them is always lit.',
    },
  ],
  presets: [
    {
      title: 'Every lamp must be pressed',
      args: [
        [
          [1, 0, 1],
          [0, 1, 0],
          [1, 0, 1],
        ],
      ],
    },
  ],
  groups: {
    small: () => times(MAX_SIDE, (i) => panels(i + 1)).flat(),
  },
  exhaustive: true,
} satisfies Cases<Args>;
