import {
  allLists,
  caseOf,
  type Cases,
  type Random,
  type StdioArgs,
  sum,
  times,
} from '../../kit/index.ts';
import { type Input, LARGEST, layout, MOST, MOST_ROOM } from './definition.ts';

const loading = (x: number, h: number[], s: number[]): StdioArgs =>
  caseOf(layout, { x, h, s } satisfies Input);

const upTo = (random: Random, n: number, most: number): number[] =>
  times(n, () => random.int(1, most));

/** Values that follow the weights closely mislead a greedy choice, and leave a search little to prune. */
const following = (random: Random, h: number[], bonus: number): number[] =>
  h.map((weight) => Math.min(LARGEST, weight + bonus + random.int(0, 1)));

/** One instrument among many, which weigh 4 and are worth much the same. */
function oddOneOut(random: Random, x: number, weight: number, value: number): StdioArgs {
  const others = times(449, () => [4, random.int(900, 910)]);
  const items = random.shuffle([[weight, value], ...others]);
  return loading(
    x,
    items.map(([h]) => h),
    items.map(([, s]) => s),
  );
}

// The room is drawn to suit the weights. Any more would change no answer, and cost a step each.
export default {
  examples: [
    {
      args: loading(10, [6, 5, 5, 3], [9, 7, 7, 2]),
      expected: '14\n',
      note: 'The first instrument is worth the most, and the most per gram too. But beside it only the last one fits, which makes 11.',
    },
    {
      args: loading(3, [4, 7], [10, 20]),
      expected: '0\n',
      note: 'Neither instrument can be lifted.',
    },
  ],
  groups: {
    edges: () => [
      ...[1, LARGEST - 1, LARGEST, LARGEST + 1].flatMap((x) =>
        [1, 2].flatMap((n) =>
          allLists([1, LARGEST], n).flatMap((h) =>
            allLists([1, LARGEST], n).map((s) => loading(x, h, s)),
          ),
        ),
      ),
      loading(MOST_ROOM, [1, LARGEST], [LARGEST, 1]),
    ],
    small: (random) =>
      times(1400, () => {
        const h = upTo(random, random.int(1, 8), random.pick([3, 5, 9, 20, 100]));
        const s = upTo(random, h.length, random.pick([3, 9, 20, LARGEST]));
        return loading(random.int(1, sum(h) + 1), h, s);
      }),
    'values close to the weights': (random) =>
      times(600, () => {
        const h = upTo(random, random.int(3, 9), random.pick([9, 20, 50]));
        return loading(random.int(1, sum(h)), h, following(random, h, random.int(0, 3)));
      }),
    'half of it fits': (random) =>
      [8, 10, 12, 14, 16, 60, 80, 100, 150].map((n) => {
        const h = upTo(random, n, 60);
        return loading(sum(h) >> 1, h, following(random, h, 10));
      }),
    // A search near the place where the greedy choice stops comes to neither.
    'the best per gram stays, or the worst flies': (random) => [
      oddOneOut(random, 880, 1, 300),
      oddOneOut(random, 881, 1, 1),
      oddOneOut(random, 403, 3, 5),
    ],
    'many items, little room': (random) => [
      ...[30, 100, 300].map((x) => loading(x, upTo(random, MOST, x), upTo(random, MOST, LARGEST))),
      loading(
        LARGEST - 1,
        times(MOST, () => LARGEST),
        upTo(random, MOST, LARGEST),
      ),
    ],
  },
  large: {
    'the most items and the most room': (random) => {
      const h = upTo(random, MOST, 900);
      return loading(MOST_ROOM, h, following(random, h, 100));
    },
    'the greatest value': (random) => {
      const h = upTo(random, MOST, 3);
      return loading(
        sum(h),
        h,
        times(MOST, () => LARGEST),
      );
    },
    'heavy items, nearly all of which fit': (random) => {
      const h = times(110, () => random.int(900, LARGEST));
      return loading(MOST_ROOM - 1, h, following(random, h, 0));
    },
    'nearly the greatest value, with one left behind': (random) =>
      loading(
        MOST - 1,
        times(MOST, () => 1),
        times(MOST, () => LARGEST - random.int(0, 9)),
      ),
    'the best load shares nothing with the greedy one': (random) => {
      const h = random.shuffle(times(300, (at) => 249 + (at % 2)));
      return loading(
        150 * 250,
        h,
        h.map((weight) => weight + 700),
      );
    },
  },
} satisfies Cases<StdioArgs>;
