import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bestFirst } from '../../../judge/search/best-first.ts';
import { keepingFirstWay, measuringFlat, type Tiles } from '../../kit/tiles.ts';
import { type Args, LINES, MAX_SLIDES, puzzle } from './definition.ts';

const { apart, argsOf, isSolvable, manhattan, scrambled, solved, spoilt, trap } = puzzle;
const { countingGap, spaceFrom, walked, within } = puzzle;

/** The most boards that a round of IDA* with Manhattan distance may go on from, on a hidden case. */
const PLAIN_BUDGET = 8000;

/** It cannot be solved, but with no separator its tiles join into the solved board's string. */
const LOOKALIKE = [12, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1, 2, 13, 14, 15, 0];

const BESIDE = indices(16).map((place) => indices(16).filter((other) => apart(place, other) === 1));

/**
 * Whether the board needs just this many slides, and is fair to a learner's search. The whole last
 * round is counted, so the order of moves does not matter, and A* expands no more boards than this.
 */
function suits(start: Tiles, moves: number): boolean {
  const tiles = [...start];
  let budget = PLAIN_BUDGET;
  function visit(gap: number, lastGap: number, spare: number, estimate: number): boolean {
    if (estimate > spare) return true;
    if (estimate === 0) return spare === 0;
    return (
      --budget >= 0 &&
      BESIDE[gap].every((place) => {
        if (place === lastGap) return true;
        const tile = tiles[place];
        const change = apart(gap, tile - 1) - apart(place, tile - 1);
        tiles[gap] = tile;
        const isFine = visit(place, gap, spare - 1, estimate + change);
        tiles[place] = tile;
        return isFine;
      })
    );
  }
  return visit(tiles.indexOf(0), -1, moves, manhattan(tiles));
}

/** A fair board that needs this many slides, which is at least `hidden` more than it seems to. */
const fairBoard = (random: Random, moves: number, hidden = 0): Tiles =>
  scrambled(random, moves, (tiles) => manhattan(tiles) <= moves - hidden && suits(tiles, moves));

/** Linear conflict with 2 for every reversed pair, though one tile stepping aside may clear several. */
function chargingEveryPair(tiles: Tiles): number {
  let pairs = 0;
  for (const line of LINES) {
    const own = line.map((place) => tiles[place]).filter((tile) => line.includes(tile - 1));
    own.forEach((tile, i) => (pairs += own.filter((other, j) => j > i && other < tile).length));
  }
  return manhattan(tiles) + 2 * pairs;
}

/** Boards whose short way leads through one that is overcharged. Those are rare, so each is reused. */
function overcharged(random: Random, count: number): Tiles[] {
  const boards: Tiles[] = [];
  while (boards.length < count) {
    const steps = random.int(14, 16);
    const core = scrambled(random, steps, (tiles) => chargingEveryPair(tiles) > steps);
    const misleading = times(20, () => walked(random, core, 6)).filter(
      (tiles) =>
        suits(tiles, steps + 6) &&
        bestFirst({ ...spaceFrom(tiles), estimate: chargingEveryPair }).goal!.dist > steps + 6,
    );
    boards.push(...misleading.slice(0, 3));
  }
  return boards;
}

/** A shuffled board that cannot be solved, with its gap at the given place. */
function jumbled(random: Random, gap: number): Tiles {
  const tiles = random.shuffle(solved.slice(0, -1)).toSpliced(gap, 0, 0);
  return isSolvable(tiles) ? spoilt(random, tiles) : tiles;
}

export default {
  examples: [
    {
      args: [
        [
          [1, 2, 3, 4],
          [5, 6, 7, 8],
          [9, 10, 0, 11],
          [13, 14, 15, 12],
        ],
      ],
      expected: 2,
      note: 'Slide the 11 left, and then the 12 up.',
    },
    {
      args: [
        [
          [1, 2, 3, 4],
          [5, 6, 7, 8],
          [9, 10, 12, 15],
          [13, 14, 11, 0],
        ],
      ],
      expected: 4,
      note: 'Slide the 15 down, the 12 right, the 11 up and the 15 left. The 11 and the 12 are each one place from home and the 15 is two, so nothing shorter can work.',
    },
    {
      args: [
        [
          [1, 2, 3, 4],
          [5, 6, 7, 8],
          [9, 10, 11, 12],
          [13, 15, 14, 0],
        ],
      ],
      expected: -1,
      note: 'Only the 14 and the 15 are swapped, but no series of slides swaps just two tiles.',
    },
  ],
  presets: [
    {
      title: 'Seventeen slides',
      args: argsOf([1, 2, 4, 8, 5, 3, 11, 7, 9, 0, 6, 12, 13, 14, 10, 15]),
    },
  ],
  groups: {
    small: (random) =>
      [
        ...within(8),
        ...times(700, (i) => fairBoard(random, 9 + (i % 6))),
        ...times(200, (i) => fairBoard(random, 10 + (i % 6), 2)),
        ...times(200, (i) => spoilt(random, walked(random, solved, i % 20))),
        ...times(160, (i) => jumbled(random, i % 16)),
      ].map(argsOf),
    deep: (random) => times(60, (i) => argsOf(fairBoard(random, 15 + (i % 15)))),
    'thirty slides': (random) => times(8, () => argsOf(fairBoard(random, MAX_SLIDES))),
    'further than it looks': (random) =>
      times(20, (i) => argsOf(fairBoard(random, 16 + (i % 10), i < 10 ? 6 : 8))),
    'first way is not the best': (random) =>
      times(6, (i) => argsOf(trap(random, 16 + (i % 2), keepingFirstWay))),
    'overestimates mislead': (random) =>
      times(4, (i) => argsOf(trap(random, 14 + (i % 2), measuringFlat))),
    'the gap is not a tile': (random) =>
      times(4, (i) => argsOf(trap(random, 14 + (i % 2), countingGap()))),
    'one tile in several conflicts': (random) => overcharged(random, 8).map(argsOf),
    'looks solved': () => [argsOf(LOOKALIKE)],
  },
} satisfies Cases<Args>;
