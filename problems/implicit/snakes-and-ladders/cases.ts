import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { assortment, bred, movesAlong, withCellChanged } from '../../kit/breeding.ts';
import definition, { type Args, boardOf, FACES, MAX_SIDE, PLAIN } from './definition.ts';

type Jumps = Record<number, number>;

const withJumps = (side: number, jumps: Jumps): Args => [
  boardOf(side, (square) => jumps[square] ?? PLAIN),
];

/** This share of the squares jump, by no more than `down` and `up`. */
const scattered = (
  random: Random,
  side: number,
  share: number,
  down = Infinity,
  up = Infinity,
): Args => [
  boardOf(side, (square) =>
    random.chance(share)
      ? random.int(Math.max(1, square - down), Math.min(side * side, square + up))
      : PLAIN,
  ),
];

/** A run of snakes from square `first`. Six in a row are more than a roll can clear. */
const snakes = (random: Random, first: number, count: number): Jumps =>
  Object.fromEntries(times(count, (i) => [first + i, random.int(1, first - 1)]));

/** Six snakes block the track, and `waysPast` may add to or replace them. */
function blocked(random: Random, side: number, waysPast: (first: number) => Jumps): Args {
  const first = random.int(4, side * side - FACES);
  return withJumps(side, { ...snakes(random, first, FACES), ...waysPast(first) });
}

/** The only ladder out lies behind six snakes. It is reached by a ladder over them and a snake back. */
function downToGoUp(random: Random, side: number): Args {
  const last = side * side;
  const hidden = random.int(10, last - 22);
  const beyond = random.int(hidden + 8, last - 14);
  return withJumps(side, {
    ...snakes(random, hidden - FACES - 1, FACES),
    ...snakes(random, beyond + 2, FACES),
    2: beyond,
    [beyond + 1]: hidden - 1,
    [hidden]: random.int(last - 5, last),
  });
}

/** One ladder ends at the foot of a second, which is only climbed if a later roll lands on it. */
function stackedLadders(random: Random, side: number): Args {
  const last = side * side;
  const foot = random.int(8, Math.min(24, last - 8));
  return withJumps(side, { [random.int(2, 7)]: foot, [foot]: random.int(last - 3, last) });
}

/** A six gains one square and no other roll gains any, so this takes the most rolls possible. */
const crawl = (side: number): Args => [boardOf(side, (square) => Math.max(1, square - FACES + 1))];

/** A ladder leads to near the top, and from there snakes lead down a square at a time to the way out. */
function crawlBack(side: number): Args {
  const last = side * side;
  const jumps: Jumps = { 2: last - FACES - 1, 9: last };
  return [
    boardOf(side, (square) => {
      if (square < 9 || square > last - FACES) return jumps[square] ?? 1;
      return jumps[square] ?? square - 2;
    }),
  ];
}

/**
 * Every roll leads on to the next of `period` stations, and from the last of them back to one of the
 * first, so that the search's layers repeat for ever. The end is out of reach.
 */
function roundabout(random: Random, period: number, leadIn: number): Args {
  const stations = times(leadIn + period, (i) => 1 + i * (FACES + 1));
  const side = Math.ceil(Math.sqrt(stations.at(-1)! + FACES + 1)) + random.int(0, 2);
  const jumps = stations.flatMap((station, i) =>
    times(FACES, (roll) => [station + roll + 1, stations[i + 1] ?? stations[leadIn]]),
  );
  return withJumps(side, Object.fromEntries(jumps));
}

/** Long ladders end a game at once, so most boards have short ones, or else a row of snakes. */
function smallBoard(random: Random): Args {
  const side = random.pick([2, 3, 4, 4, 5, 5, 5, 6, 6, 7]);
  if (side >= 6 && random.chance(0.2)) return downToGoUp(random, side);
  if (side >= 4 && random.chance(0.25)) {
    const anySquare = () => random.int(2, side * side);
    return blocked(random, side, () =>
      Object.fromEntries(times(4, () => [anySquare(), anySquare()])),
    );
  }
  return scattered(
    random,
    side,
    random.int(2, 10) / 10,
    random.pick([6, 12, 49]),
    random.pick([0, 2, 6, 12, 49]),
  );
}

/** Back, within a roll, or further. */
const strideOf = (from: number, to: number): number =>
  Math.sign(to - from) + Number(to > from + FACES);

export default {
  examples: [
    {
      args: withJumps(4, { 6: 12, 14: 3 }),
      expected: 2,
      note: 'Roll 5 to land on square 6, and climb its ladder to 12. Then roll 4 to reach 16.',
    },
    {
      args: withJumps(5, { 3: 15, 15: 25, 17: 13 }),
      expected: 3,
      note: 'Roll 2 and climb from 3 to 15. A second ladder begins there, but one roll takes only one. Roll 6 to reach 21, and then 4.',
    },
    {
      args: withJumps(3, { 3: 1, 4: 2, 5: 1, 6: 2, 7: 1, 8: 2 }),
      expected: -1,
      note: 'Squares 3 to 8 all have snakes that lead back to 1 or 2, and no roll from there gets to 9.',
    },
  ],
  presets: [
    {
      title: 'Down to go up',
      args: withJumps(8, { 4: 30, 12: 3, 23: 59, 27: 8, 33: 21, 38: 15, 45: 26, 51: 40, 62: 44 }),
    },
  ],
  groups: {
    small: (random) =>
      bred(random, definition, {
        count: 2400,
        tries: 3400,
        draw: () => smallBoard(random),
        vary: (board): Args => [
          withCellChanged(random, board, () =>
            random.chance(0.3) ? PLAIN : random.int(1, board.length ** 2),
          ),
        ],
        kindOf: ({ path, visits }, board) => [
          board.length,
          path.length || -(visits.size >> 2),
          assortment(movesAlong(path, strideOf)),
        ],
      }),
    'no jumps': () => [2, 3, 4, 5, 6, 7, 8, 13, 19, MAX_SIDE].map((side) => withJumps(side, {})),
    'few jumps': (random) => times(36, (i) => scattered(random, 4 + (i % 9), 0.12)),
    'short jumps': (random) => times(34, (i) => scattered(random, 4 + (i % 17), 0.6, 9, 5)),
    'mostly snakes': (random) => times(40, (i) => scattered(random, 4 + (i % 10), 0.75, 12, 1)),
    'six snakes in a row': (random) => times(12, (i) => blocked(random, 4 + i, () => ({}))),
    'one gap in the snakes': (random) =>
      times(18, (i) =>
        blocked(random, 4 + (i % 7), (first) => {
          const gap = first + (i % FACES);
          // A square that points to itself is as good as a plain one.
          return { [gap]: i < 9 ? PLAIN : gap };
        }),
      ),
    'carried onto a snake': (random) =>
      times(12, (i) => blocked(random, 4 + i, (first) => ({ 2: first + (i % FACES) }))),
    'layers that repeat': (random) =>
      [2, 3, 4, 5, 7, 12, 40].flatMap((period) =>
        [0, 1, 3].map((leadIn) => roundabout(random, period, leadIn)),
      ),
    'down to go up': (random) => times(14, (i) => downToGoUp(random, 6 + i)),
    'stacked ladders': (random) => times(14, (i) => stackedLadders(random, 5 + i)),
    'straight to the end': (random) =>
      [3, 4, 5, 6, 19, MAX_SIDE].map((side, i) =>
        withJumps(side, { ...snakes(random, 2, FACES), [2 + i]: side * side }),
      ),
    'most rolls': (random) =>
      [4, 5, random.int(6, 10), random.int(11, 18), 19, MAX_SIDE].flatMap((side) => [
        crawl(side),
        crawlBack(side),
      ]),
    largest: (random) => [
      ...times(10, (i) => scattered(random, MAX_SIDE, (i + 1) ** 2 / 100)),
      ...times(16, (i) => scattered(random, MAX_SIDE - (i % 2), 0.3 + i / 25, 8, i % 4)),
      withJumps(MAX_SIDE, snakes(random, MAX_SIDE ** 2 - FACES, FACES)),
    ],
  },
} satisfies Cases<Args>;
