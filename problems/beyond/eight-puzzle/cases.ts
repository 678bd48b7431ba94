import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { type Flaw, keepingFirstWay, measuringFlat, neverReopening } from '../../kit/tiles.ts';
import { type Args, puzzle } from './definition.ts';

const { argsOf, boardAt, countingGap, slides, solved, spoilt, trap } = puzzle;

/** The only two boards that need 31 moves (OEIS A089473). */
const HARDEST = [
  [6, 4, 7, 8, 5, 0, 3, 2, 1],
  [8, 6, 7, 2, 5, 4, 3, 0, 1],
];

/** Three lines are in reverse, so an estimate that charges for each conflicting pair overshoots. */
const MOST_CONFLICTS = [
  [7, 8, 0, 6, 5, 4, 1, 2, 3],
  [3, 8, 1, 6, 5, 4, 0, 2, 7],
];

/** Counting the gap does harm only with a closed set, and then on boards that depend on ties. */
const closingWithGap: Flaw = (space) => neverReopening(countingGap()(space));

export default {
  examples: [
    {
      args: [
        [
          [1, 2, 3],
          [4, 0, 6],
          [7, 5, 8],
        ],
      ],
      expected: 'DR',
      note: 'The gap goes down, which lifts the 5 into place. Then it goes right, past the 8.',
    },
    {
      args: [
        [
          [1, 2, 3],
          [4, 8, 5],
          [7, 6, 0],
        ],
      ],
      expected: 'LURD',
      note: 'The gap makes one turn of the bottom right square, trading places with the 6, the 8, the 5 and the 6 again.',
    },
    {
      args: [
        [
          [2, 1, 3],
          [4, 5, 6],
          [7, 8, 0],
        ],
      ],
      expected: null,
      note: 'Only the 1 and the 2 are swapped, but no series of moves swaps just two tiles.',
    },
  ],
  presets: [
    { title: 'Seventeen moves', args: argsOf([3, 0, 8, 2, 6, 1, 4, 5, 7]) },
    { title: 'One of the two hardest boards', args: argsOf(HARDEST[0]) },
  ],
  // Plain BFS meets nearly all 181,440 boards on a deep or unsolvable case, so those are few.
  groups: {
    'solved or nearly': () => [solved, ...slides(solved)].map(argsOf),
    shallow: (random) => times(88, (i) => argsOf(boardAt(random, 2 + (i % 11)))),
    middling: (random) => times(5, (i) => argsOf(boardAt(random, 13 + i))),
    'first way is not the best': (random) =>
      times(8, (i) => argsOf(trap(random, 13 + (i % 2), keepingFirstWay))),
    'overestimates mislead': (random) =>
      times(4, (i) => argsOf(trap(random, 13 + (i % 2), measuringFlat))),
    'the gap is not a tile': (random) =>
      times(10, (i) => argsOf(trap(random, 15 + (i % 2), closingWithGap))),
    deep: (random) => [20, 18, 22].map((moves) => argsOf(boardAt(random, moves))),
    'lines in reverse': (random) => [argsOf(random.pick(MOST_CONFLICTS))],
    hardest: (random) => [argsOf(random.pick(HARDEST))],
    unsolvable: (random) => [argsOf(spoilt(random, boardAt(random, 16)))],
  },
} satisfies Cases<Args>;
