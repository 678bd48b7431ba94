import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bred, edited, withOneChanged } from '../../kit/breeding.ts';
import definition, { type Args, LAST_STOP, MAX_ROUTES, MAX_STOPS } from './definition.ts';

/** Different stops, from 0 to `last`. */
function someStops(random: Random, count: number, last: number): number[] {
  const stops = new Set<number>();
  while (stops.size < count) stops.add(random.int(0, last));
  return [...stops];
}

/** Renames the stops and shuffles both routes and stops, so that no order is lucky. */
function disguised(random: Random, [routes, source, target]: Args, isSpread = false): Args {
  const stops = [...new Set([source, target, ...routes.flat()])];
  const names = isSpread
    ? someStops(random, stops.length, LAST_STOP)
    : random.shuffle(indices(stops.length));
  const nameOf = new Map(stops.map((stop, i) => [stop, names[i]]));
  const rename = (stop: number): number => nameOf.get(stop)!;
  return [
    random.shuffle(routes.map((route) => random.shuffle(route.map(rename)))),
    rename(source),
    rename(target),
  ];
}

/** Each route shares one stop with the next, so that the journey needs every bus. */
function chain(buses: number, length: number): Args {
  const routes = times(buses, (bus) => times(length, (i) => bus * (length - 1) + i));
  return [routes, 0, buses * (length - 1)];
}

/** Without one link, both ends are still served but no journey joins them. */
function brokenChain(random: Random, buses: number, length: number): Args {
  const [routes, source, target] = chain(buses, length);
  const cut = random.int(1, buses - 1);
  return [routes.with(cut, routes[cut].slice(1)), source, target];
}

/** Adds routes that each link a few stops no more than `reach` apart along the chain. */
function withShortCuts(
  random: Random,
  [routes, source, target]: Args,
  count: number,
  reach: number,
): Args {
  const extra = times(count, () => {
    const first = random.int(0, target);
    return someStops(random, random.int(2, 3), reach).map((offset) => first + offset);
  });
  return [[...routes, ...extra], source, target];
}

function town(random: Random, buses: number, stops: number, longest: number): Args {
  const routes = times(buses, () => someStops(random, random.int(1, longest), stops - 1));
  const source = random.pick(routes[0]);
  const others = routes.flat().filter((stop) => stop !== source);
  return [routes, source, others.length > 0 ? random.pick(others) : stops];
}

/** A crowded town, or a chain with short cuts. Now and then an end is any stop, served or not. */
function smallTown(random: Random): Args {
  const [routes, source, target] = random.chance(0.5)
    ? town(random, random.int(1, 8), random.int(5, 14), random.int(2, 5))
    : disguised(
        random,
        withShortCuts(random, chain(random.int(2, 7), random.int(2, 3)), random.int(0, 3), 5),
      );
  const perhapsMoved = (stop: number): number => (random.chance(0.1) ? random.int(0, 14) : stop);
  return [routes, perhapsMoved(source), perhapsMoved(target)];
}

function varied(random: Random, ...[routes, source, target]: Args): Args {
  const stop = random.pick(random.pick(routes));
  if (random.chance(0.2)) return [random.shuffle(routes), target, stop];
  return [withOneChanged(random, routes, (route) => edited(random, route, stop)), source, target];
}

const busesAt = (routes: number[][], stop: number): number =>
  routes.filter((route) => route.includes(stop)).length;

export default {
  examples: [
    {
      args: [
        [
          [1, 4, 6],
          [2, 6, 8],
          [3, 8, 9],
        ],
        4,
        2,
      ],
      expected: 2,
      note: 'Ride bus 0 from stop 4 to stop 6. Change to bus 1, which comes round to stop 2.',
    },
    {
      args: [
        [
          [1, 2],
          [2, 3],
          [3, 4],
          [1, 5, 6, 7, 8, 4],
        ],
        1,
        4,
      ],
      expected: 1,
      note: 'Bus 3 goes the long way, but it takes one ticket. The way through stops 2 and 3 takes three.',
    },
    {
      args: [
        [
          [1, 2],
          [2, 3],
          [5, 7],
        ],
        1,
        7,
      ],
      expected: -1,
      note: 'Only bus 2 calls at stop 7, and it shares no stop with the others.',
    },
  ],
  presets: [
    {
      title: 'Across town',
      args: [
        [
          [1, 2, 3],
          [3, 4, 5],
          [2, 6],
          [5, 7, 8],
          [6, 9],
          [9, 10],
          [8, 10, 11],
          [11, 12],
          [4, 13],
        ],
        1,
        12,
      ],
    },
  ],
  groups: {
    small: (random) =>
      bred<Args, number>(random, definition, {
        count: 2400,
        tries: 3800,
        draw: () => smallTown(random),
        vary: (...args) => varied(random, ...args),
        kindOf: ({ expected, visits }, routes, source, target) => [
          expected,
          visits.size >> 1,
          ...[source, target].map((stop) => Math.min(2, busesAt(routes, stop))),
        ],
      }),
    'one stop': (): Args[] =>
      [0, LAST_STOP].flatMap((source) =>
        [0, LAST_STOP].map((target): Args => [[[0]], source, target]),
      ),
    'larger towns': (random) =>
      times(30, (i) => disguised(random, town(random, 15 + 2 * i, 40 + 5 * i, 6), i % 2 === 0)),
    'already there': (random) =>
      times(12, (i) => {
        const [routes, source] = town(random, random.int(1, 5), 9, 4);
        const stop = i % 2 ? source : random.int(9, 20);
        return [routes, stop, stop];
      }),
    'an end on no route': (random) =>
      times(18, (i) => {
        const [routes, source, target] = disguised(random, chain(random.int(1, 4), 3));
        const [near, far] = [2 * routes.length + 1, random.int(100, LAST_STOP)];
        const unserved = i % 2 ? near : far;
        return i < 8 ? [routes, unserved, target] : [routes, i < 16 ? source : near + 1, unserved];
      }),
    // In shuffled order, a few passes over the routes do not get to the end.
    chains: (random) =>
      times(36, (i) =>
        disguised(random, chain(i < 24 ? i + 1 : random.int(25, 300), 2 + (i % 3)), i % 4 === 3),
      ),
    'broken chains': (random) =>
      times(18, (i) => disguised(random, brokenChain(random, 2 + i, 2 + (i % 3)), i % 2 === 0)),
    'short cuts': (random) =>
      times(48, (i) =>
        disguised(
          random,
          withShortCuts(random, chain(4 + i, 2 + (i % 3)), 2 + (i >> 1), 9),
          i % 4 === 0,
        ),
      ),
    'first and last stops': (random) =>
      times(6, (i) => {
        const ends = random.shuffle([0, LAST_STOP]);
        const stops = someStops(random, 2, LAST_STOP - 2)
          .map((stop) => stop + 1)
          .toSpliced(i % 3, 0, ...ends);
        return [times(3, (bus) => stops.slice(bus, bus + 2)), stops[0], stops[3]];
      }),
    // Two different stops, which a short table, a 16-bit array or a search in text takes for one.
    'stops that look alike': (random) =>
      [1000, 2 ** 16, 100_000].flatMap((gap) =>
        times(2, (): Args => {
          const [source, stop, target] = someStops(random, 3, 999);
          return [
            [
              [source, stop],
              [stop + gap, target],
            ],
            source,
            target,
          ];
        }),
      ),
    'most routes': (random) => {
      const [routes, source, target] = chain(MAX_ROUTES, 2);
      return [
        [routes, source, target],
        [routes, target, source],
        disguised(random, chain(MAX_ROUTES, 3), true),
        disguised(random, brokenChain(random, MAX_ROUTES, 4)),
        disguised(random, withShortCuts(random, chain(MAX_ROUTES - 100, 20), 100, 80), true),
        // All but the last bus meet at one hub.
        disguised(random, [
          [...times(MAX_ROUTES - 1, (bus) => [0, bus + 1]), [2, MAX_ROUTES]],
          1,
          MAX_ROUTES,
        ]),
      ];
    },
    // Reading a route again at each of its stops takes far too long on these.
    'most stops': (random) => [
      chain(1, MAX_STOPS),
      disguised(random, chain(2, MAX_STOPS / 2)),
      disguised(random, chain(40, MAX_STOPS / 40), true),
    ],
  },
} satisfies Cases<Args>;
