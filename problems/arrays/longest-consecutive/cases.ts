import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { anyInts, countingFrom, growingSizes } from '../../kit/flat-inputs.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, { type Args, MAX_LENGTH, MAX_VALUE, runsOf } from './definition.ts';

/** None holds half of the items, so finding one does not rule out a longer. */
function threeRuns(random: Random, length: number): Args {
  const gaps = [0.3, 0.7].map((share) => Math.floor(share * length) + random.int(0, 2));
  const offsets = countingFrom(0, length + 2).filter((offset) => !gaps.includes(offset));
  return [random.shuffle(offsets.map((offset) => offset - (length >> 1)))];
}

/** Each copy of an end walks the run again, in a program that loops over the list. */
function repeatedEnds(random: Random, length: number): Args {
  const run = countingFrom(0, Math.floor(0.4 * length));
  const copies = times(length - run.length, (i) => (i % 2 ? 0 : run.length - 1));
  return [random.shuffle([...run, ...copies])];
}

function scatteredRuns(random: Random, count: number, longest: number): Args {
  const runs = anyInts(random, count, -MAX_VALUE, MAX_VALUE - longest).flatMap((first) =>
    countingFrom(first, random.int(1, longest)),
  );
  return [random.shuffle([...runs, ...times(count, () => random.pick(runs))])];
}

export default {
  examples: [
    {
      args: [[12, 5, 10, 40, 11, 6, 9]],
      expected: 4,
      note: 'The run is 9, 10, 11, 12. The run 5, 6 is shorter.',
    },
    {
      args: [[0, -1, 0, 1, 3]],
      expected: 3,
      note: 'The run is -1, 0, 1. The second 0 neither extends it nor breaks it.',
    },
    { args: [[]], expected: 0, note: 'There is no run at all.' },
  ],
  groups: {
    edges: () => [
      [[0]],
      [[7, 7, 7]],
      [[MAX_VALUE, -MAX_VALUE]],
      [[MAX_VALUE, -MAX_VALUE, MAX_VALUE - 1]],
      [[-MAX_VALUE + 2, MAX_VALUE, -MAX_VALUE, -MAX_VALUE + 1]],
    ],
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const least = random.int(-8, 8);
          return [anyInts(random, random.int(1, 11), least, least + random.int(2, 11))];
        },
        kindOf: (_solved, nums) => [
          runsOf(nums).map((run) => run.length),
          new Set(nums).size < nums.length,
        ],
      }),
    medium: (random) =>
      times(60, (i): Args =>
        i % 2 ? scatteredRuns(random, 2 + (i >> 2), 12) : [anyInts(random, 10 + 2 * i, -5 - i, i)],
      ),
    growing: (random) =>
      growingSizes(20, 20_000, MAX_LENGTH).map((length) => threeRuns(random, length)),
    'repeated-ends': (random) =>
      growingSizes(50, MAX_LENGTH).map((length) => repeatedEnds(random, length)),
    large: (random) => [[countingFrom(0, MAX_LENGTH).reverse()], scatteredRuns(random, 10_000, 5)],
  },
} satisfies Cases<Args>;
