import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { keepingFirstWay } from '../../kit/tiles.ts';
import { type Args, puzzle } from './definition.ts';

const { argsOf, boardAt, spoilt, trap, within } = puzzle;

/** The only two boards that need 31 moves (OEIS A089473). */
const HARDEST = [
  [6, 4, 7, 8, 5, 0, 3, 2, 1],
  [8, 6, 7, 2, 5, 4, 3, 0, 1],
];

const read = (text: string): Args[] =>
  text
    .trim()
    .split(/\s+/)
    .map((digits) => argsOf([...digits].map(Number)));

/**
 * The shallowest boards on which A* takes a longer way with an estimate that is sometimes too high:
 * Manhattan distance times 1.2 or more, or with the gap, misplaced tiles, corner tiles or miscounted
 * conflicts added, among others. Each was tried with six ways to break ties, with and without a closed
 * set. That takes minutes, so the boards are written out.
 */
const MISLEADING = read(`
  152803476 162503478 152873406 152830476 243168705 123764850 135408762 136485720 136572048
  162573048 016532478 150832476 253107486 250134786 162538470 152836470 150732846 412506738
  162480735 123867405 253746108 513270486 412765083 713246580 230186457 172403856 283106457
  236187450 345126780 534102786 273146580 052613478 416308725 152806437 413708562 123867045
  182703645 128465703 416350782 813256407 235476108 236478105 124750863 236548107 542168703
  136458207 083425176 420731865 743126580 185403726 128465073 713485026 236708415 032516478
  520843176 701542863 471082563 432015786
`);

/**
 * Charging for each conflicting pair misleads A* on these two mirror images, and on which of them
 * depends on how it breaks ties. They mislead IDA* too.
 */
const OVERCHARGED = read('857604321 687504321');

/** With a closed set, that estimate also does harm on shallower boards. */
const OVERCHARGED_IF_CLOSED = read('612504783 853106427');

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
    small: (random) =>
      [...within(7), ...times(45, (i) => boardAt(random, 8 + (i % 3)))].map(argsOf),
    'first way is not the best': (random) =>
      times(6, (i) => argsOf(trap(random, 13 + (i % 2), keepingFirstWay))),
    middling: (random) => times(8, (i) => argsOf(boardAt(random, 11 + (i >> 2)))),
    'overestimates mislead': () => MISLEADING,
    'one tile in several conflicts': () => [...OVERCHARGED_IF_CLOSED, ...OVERCHARGED],
    hardest: (random) => [argsOf(random.pick(HARDEST))],
    unsolvable: (random) => [argsOf(spoilt(random, boardAt(random, 16)))],
  },
} satisfies Cases<Args>;
