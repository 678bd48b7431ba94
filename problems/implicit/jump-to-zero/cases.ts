import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { explore } from '../../../judge/problem/reference.ts';
import { bred, movesAlong, withOneChanged } from '../../kit/breeding.ts';
import { allLists } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_LENGTH } from './definition.ts';

const mirrored = ([arr, start]: Args): Args => [arr.toReversed(), arr.length - 1 - start];

const bothWays = (args: Args): Args[] => [args, mirrored(args)];

const withoutZeros = (random: Random, length: number, strongest: number): Args => [
  times(length, () => random.int(1, Math.min(strongest, length - 1))),
  random.int(0, length - 1),
];

/** The only 0 is on the board that a search finds last. */
function farthestZero([arr, start]: Args): Args {
  const last = [...explore(definition, [arr, start]).visits.values()].at(-1)!;
  return [arr.with(last.state, 0), start];
}

/** Every board out of reach is a 0, so any jump that the rules do not allow gives itself away. */
function zerosOutOfReach([arr, start]: Args): Args {
  const { visits } = explore(definition, [arr, start]);
  return [arr.map((spring, at) => (visits.has(at) ? spring : 0)), start];
}

/** One route that crosses the middle on every jump, and lands on every board. */
const zigzag = (length: number): Args => [
  times(length, (at) => Math.max(length - 1 - 2 * at, 2 * at - length)),
  0,
];

/** The route crosses two boards that look alike with index and spring joined: 1, 23 and 12, 3. */
function lookAlikeBoards(random: Random): Args {
  const [start, tens, units] = times(3, () => random.int(1, 4));
  const [spring, twin] = [10 * tens + units, 10 * start + tens];
  const arr = times(50, () => 49);
  arr[start] = spring;
  arr[start + spring] = Math.abs(twin - start - spring);
  arr[twin] = units;
  arr[twin + units] = 0;
  return [arr, start];
}

const ones = (length: number): number[] => times(length, () => 1);

function smallRow(random: Random): Args {
  const length = random.int(4, 16);
  const row = withoutZeros(random, length, random.int(2, length));
  if (random.chance(0.7)) return random.pick([farthestZero, zerosOutOfReach])(row);
  return [row[0].map((spring) => (random.chance(0.15) ? 0 : spring)), row[1]];
}

function changesOfDirection(path: number[]): number {
  const ways = movesAlong(path, (from, to) => to > from);
  return movesAlong(ways, (before, after) => before !== after).filter(Boolean).length;
}

/** Each jump is half as long as the last, so one route leads to each even board. One is a 0. */
function branching(random: Random, depth: number): Args {
  const arr = times(2 ** depth - 1, (at) => Math.max(1, ((at + 1) & -(at + 1)) >> 1));
  return [arr.with(2 * random.int(0, arr.length >> 1), 0), arr.length >> 1];
}

export default {
  examples: [
    {
      args: [[3, 0, 5, 1, 3, 4], 0],
      expected: true,
      note: 'Jump right to board 3, right again to board 4, and then left to board 1, which is marked 0.',
    },
    {
      args: [[2, 0, 2, 1, 2], 2],
      expected: false,
      note: 'Every jump is 2 long, so you only ever stand on boards 0, 2 and 4.',
    },
    { args: [[1, 0, 2], 1], expected: true, note: 'You start on a 0, and need not jump at all.' },
  ],
  presets: [{ title: 'To and fro', args: zigzag(20) }],
  groups: {
    small: (random) => [
      ...[1, 2, 3].flatMap((length) =>
        allLists(indices(length), length).flatMap((arr) =>
          times(length, (start): Args => [arr, start]),
        ),
      ),
      ...bred(random, definition, {
        count: 2700,
        tries: 6000,
        draw: () => smallRow(random),
        vary: (arr, start): Args => [
          withOneChanged(random, arr, () => random.int(1, arr.length - 1)),
          start,
        ],
        kindOf: ({ path, visits }, arr) =>
          path.length > 0
            ? [path.length, changesOfDirection(path)]
            : [visits.size, arr.length >> 2, arr.includes(0)],
      }),
    ],
    'no zero': (random) => times(10, (i) => withoutZeros(random, 3 + 4 * i, 1 + i)),
    'start on a zero': (random) =>
      times(8, (i) => {
        const [arr, start] = withoutZeros(random, 3 + i, 9);
        return [arr.with(start, 0), start];
      }),
    'zero at an end': (random) =>
      times(12, (i) => {
        const [arr, start] = withoutZeros(random, 4 + i, 4);
        return bothWays([arr.with(0, 0), start]);
      }).flat(),
    'farthest zero': (random) =>
      times(60, (i) => farthestZero(withoutZeros(random, 4 + i, 3 + (i % 12)))),
    'zeros out of reach': (random) =>
      times(70, (i) => zerosOutOfReach(withoutZeros(random, 3 + (i % 30), 3 + (i % 13)))),
    'joined keys collide': (random) => times(6, () => lookAlikeBoards(random)),
    zigzags: (random) => [8, 31, random.int(100, 300), 3000].map(zigzag).flatMap(bothWays),
    'long rows': (random) =>
      [300, 1200, 5000].flatMap((length) => {
        const row = withoutZeros(random, length, length >> 3);
        return [farthestZero(row), zerosOutOfReach(row)];
      }),
    'full length': (random) => [
      ...bothWays([ones(MAX_LENGTH).with(-1, 0), 0]),
      // The board before the 0 throws you past it.
      [ones(MAX_LENGTH).with(-2, 2).with(-1, 0), random.int(0, 100)],
      [
        ones(MAX_LENGTH)
          .with(0, 0)
          .with(1, 2)
          .with(-1, MAX_LENGTH - 1),
        2,
      ],
      zigzag(MAX_LENGTH),
      // Routes branch and meet everywhere, so the queue grows long.
      farthestZero(withoutZeros(random, MAX_LENGTH, 5000)),
      zerosOutOfReach(withoutZeros(random, MAX_LENGTH, 500)),
    ],
    'longest queue': (random) => [11, 13, 14, 15, 15, 15].map((depth) => branching(random, depth)),
  },
} satisfies Cases<Args>;
