import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { search } from '../../../judge/problem/reference.ts';
import { randomPairs, renamed, simplified } from '../../kit/edge-lists.ts';
import { steered } from '../../kit/small-cases.ts';
import definition, {
  type Args,
  MAX_FLIGHTS,
  MAX_MINUTES,
  MAX_VILLAGES,
  villages,
} from './definition.ts';

/** Flights are planned between nodes that count from 0, with the news at node 0. This names them. */
function named(
  random: Random,
  flights: number[][],
  n: number,
  names = random.shuffle(villages(n)),
): Args {
  return [renamed(random, simplified(flights).slice(0, MAX_FLIGHTS), names), n, names[0]];
}

const chain = (n: number, minutes: () => number): number[][] =>
  times(n - 1, (i) => [i, i + 1, minutes()]);

const fromOne = ([from, to, minutes]: number[]): number[] => [from + 1, to + 1, minutes];

/** A tree that reaches every node, and up to `extra` more flights. */
const connected = (random: Random, n: number, extra: number, slowest = MAX_MINUTES): number[][] =>
  [...times(n - 1, (i) => [random.int(0, i), i + 1]), ...randomPairs(random, n, extra)].map(
    (pair) => [...pair, random.int(0, slowest)],
  );

/** Every short cut is a little slower than the hops that it skips, so times keep improving. */
function falseShortCuts(random: Random, n: number): number[][] {
  const pairs = random.shuffle(indices(n).flatMap((a) => indices(n).map((b) => [a, b])));
  const others = pairs.map(([a, b]) => [
    a,
    b,
    b > a ? Math.min(2 * (b - a), MAX_MINUTES) : random.int(0, MAX_MINUTES),
  ]);
  return [...chain(n, () => 1), ...others];
}

/** Flights leave the last `count` nodes, and join them to one another, but none leads in. */
function cutOff(random: Random, n: number, extra: number, count: number): number[][] {
  const reached = n - count;
  return [[n - 1, 0, 1], ...connected(random, n, extra)].filter(
    ([a, b]) => a >= reached || b < reached,
  );
}

/**
 * A quick tree, and rival flights that are slower than it by a little or a lot. Villages are so
 * offered several times each, in an order that has little to do with when they hear.
 */
function rivalRoutes(random: Random, n: number): number[][] {
  const [slowest, slack] = [random.pick([1, 3, 8]), random.pick([2, 6, 30])];
  const heard = [0];
  const tree = times(n - 1, (i) => {
    const [from, minutes] = [random.int(Math.max(0, i - 2), i), random.int(0, slowest)];
    heard.push(heard[from] + minutes);
    return [from, i + 1, minutes];
  });
  const rivals = indices(n).flatMap((a) =>
    indices(n)
      .filter(() => random.chance(a < 2 ? 0.7 : 0.25))
      .map((b) => [
        a,
        b,
        Math.min(MAX_MINUTES, Math.max(0, heard[b] - heard[a]) + random.int(1, slack)),
      ]),
  );
  return [...tree, ...rivals];
}

function smallMap(random: Random): Args {
  const n = random.int(3, 9);
  const slowest = random.pick([2, 5, 20, MAX_MINUTES]);
  if (random.chance(0.5)) return named(random, rivalRoutes(random, n), n);
  if (random.chance(0.2))
    return named(random, cutOff(random, n, random.int(0, 3 * n), random.int(1, 2)), n);
  return named(random, connected(random, n, random.int(0, 4 * n), slowest), n);
}

/** How often Dijkstra's search finds a quicker way to a village that is already waiting. */
function improvements(...args: Args): number {
  let offers = 0;
  const { visits } = search(definition.search.space(...args), (event) => {
    if (event.kind === 'relax_neighbor' && !event.visited) offers++;
  });
  return offers - (visits.size - 1);
}

export default {
  examples: [
    {
      args: [
        [
          [1, 2, 9],
          [1, 3, 2],
          [3, 2, 3],
          [2, 4, 1],
          [3, 5, 2],
        ],
        5,
        1,
      ],
      expected: 6,
      note: 'Village 3 hears after 2 minutes, and village 5 after 4. Village 2 hears after 5, by way of village 3, so village 4 hears after 6.',
    },
    {
      args: [
        [
          [1, 2, 4],
          [2, 3, 4],
        ],
        3,
        2,
      ],
      expected: -1,
      note: 'Pigeons fly one way only, so village 1 never hears.',
    },
    {
      args: [
        [
          [3, 1, 0],
          [1, 3, 0],
          [1, 2, 7],
        ],
        3,
        3,
      ],
      expected: 7,
      note: 'Villages 3 and 1 are so close that the flight takes no time.',
    },
  ],
  presets: [
    {
      title: 'Short hops beat long flights',
      args: [[...chain(7, () => 2), ...times(5, (i) => [i, i + 2, 5 + i])].map(fromOne), 7, 1],
    },
  ],
  groups: {
    small: (random) =>
      steered<Args, number>(definition, {
        count: 2000,
        draws: 3400,
        draw: () => smallMap(random),
        kindOf: ({ expected, reached }, flights, n, k) =>
          expected === -1 ? [n, reached!] : [n, improvements(flights, n, k), expected === 0],
      }),
    'two villages': (random) =>
      [0, 1, MAX_MINUTES].flatMap((minutes) =>
        [1, 2].flatMap((k): Args[] => [
          [[[1, 2, minutes]], 2, k],
          [
            [
              [2, 1, minutes],
              [1, 2, random.int(2, 99)],
            ],
            2,
            k,
          ],
        ]),
      ),
    'rival routes': (random) =>
      times(60, (i) => named(random, rivalRoutes(random, 11 + (i >> 1)), 11 + (i >> 1))),
    'larger maps': (random) =>
      times(45, (i) =>
        named(random, connected(random, 12 + 2 * i, (12 + 2 * i) * (1 + (i % 5))), 12 + 2 * i),
      ),
    'cut off': (random) =>
      times(30, (i) => named(random, cutOff(random, 4 + i, 3 * i, 1 + (i % 3)), 4 + i)),
    'first or last village cut off': (random) =>
      [3, 7, MAX_VILLAGES].flatMap((n) =>
        [villages(n), villages(n).reverse()].map((names) =>
          named(random, cutOff(random, n, n, 1), n, names),
        ),
      ),
    'instant flights': (random) =>
      times(16, (i) => named(random, connected(random, 3 + 2 * i, 6 + 3 * i, i % 2), 3 + 2 * i)),
    'long relays': (random) =>
      times(25, (i) =>
        named(
          random,
          chain(4 + 4 * i, () => random.int(3 * i, MAX_MINUTES)),
          4 + 4 * i,
        ),
      ),
    'false short cuts': (random) =>
      times(18, (i) => named(random, falseShortCuts(random, 3 + i), 3 + i)),
    // One pass over the flights in this order carries the news only one village further.
    'listed backwards': (random) =>
      [3, 4, 9, MAX_VILLAGES].map((n) => [
        chain(n, () => random.int(1, MAX_MINUTES))
          .map(fromOne)
          .reverse(),
        n,
        1,
      ]),
    largest: (random) => [
      [[[1, MAX_VILLAGES, 5]], MAX_VILLAGES, 1],
      named(
        random,
        chain(MAX_VILLAGES, () => MAX_MINUTES),
        MAX_VILLAGES,
        villages(MAX_VILLAGES).reverse(),
      ),
      ...[
        chain(MAX_VILLAGES, () => 0),
        falseShortCuts(random, MAX_VILLAGES),
        falseShortCuts(random, MAX_VILLAGES),
        connected(random, MAX_VILLAGES, MAX_FLIGHTS),
        connected(random, MAX_VILLAGES, MAX_FLIGHTS, 0),
        cutOff(random, MAX_VILLAGES, MAX_FLIGHTS, 1),
      ].map((flights) => named(random, flights, MAX_VILLAGES)),
    ],
  },
} satisfies Cases<Args>;
