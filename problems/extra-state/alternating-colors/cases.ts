import type { Random } from '../../../judge/base/random.ts';
import { indices, largest, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bred, edited } from '../../kit/breeding.ts';
import { renamed } from '../../kit/edge-lists.ts';
import definition, { type Args, MAX_EDGES, MAX_STOPS } from './definition.ts';

const anyEdges = (random: Random, n: number, count: number): number[][] =>
  times(count, () => [random.int(0, n - 1), random.int(0, n - 1)]);

/** Renumbers every stop but 0, reorders the edges, and may swap the colours. */
function scrambled(random: Random, [n, ...lists]: Args): Args {
  const names = [0, ...random.shuffle(indices(n).slice(1))];
  const [red, blue] = random.shuffle(lists).map((edges) => renamed(random, edges, names));
  return [n, red, blue];
}

/** The edges of one trip through `stops`, red first. */
function along(n: number, stops: number[]): Args {
  const rides = stops.slice(1).map((to, i) => [stops[i], to]);
  return [n, rides.filter((_, i) => i % 2 === 0), rides.filter((_, i) => i % 2 === 1)];
}

/** A trip from 0 that comes to each of the stops from 1 to `last` once on each colour. */
function twiceRound(random: Random, last: number): number[] {
  const onBlue = random.shuffle(times(last, (i) => i + 1));
  return [0, ...onBlue.flatMap((stop, i) => [i + 1, stop])];
}

/** Tops each colour up to `count` with edges that lead back along the trip, and so save nothing. */
function withWaysBack(random: Random, n: number, stops: number[], count: number): Args {
  const [, ...lists] = along(n, stops);
  lists.forEach((edges, colour) => {
    const onTrip = edges.length;
    while (edges.length < count) {
      const ride = random.int(0, onTrip - 1);
      edges.push([edges[ride][0], stops[2 * random.int(0, ride) + colour + 1]]);
    }
  });
  return [n, ...lists];
}

/** Each stop's loop must be ridden, so the last takes 2n - 3 rides, which is the most there can be. */
const loopAtEveryStop = (n: number): Args =>
  along(n, [0, ...times(n - 1, (i) => [i + 1, i + 1]).flat()]);

/** Both colours lead from each stop to the next two, so the number of trips grows exponentially. */
function sideBySide(n: number): Args {
  const edges = indices(n - 2).flatMap((from) => [1, 2].map((step) => [from, from + step]));
  return [n, edges, edges];
}

/** Either any edges, or a trip that may come back to its stops, with a few edges more. */
function smallNetwork(random: Random): Args {
  const n = random.int(2, 7);
  const trip = random.chance(0.3) ? [] : times(random.int(2, 2 * n), () => random.int(0, n - 1));
  const [, ...lists] = along(n, [0, ...trip]);
  const [red, blue] = lists.map((edges) => [
    ...edges,
    ...anyEdges(random, n, random.int(0, trip.length > 0 ? 2 : 2 * n)),
  ]);
  return scrambled(random, [n, red, blue]);
}

function varied(random: Random, ...[n, red, blue]: Args): Args {
  const [edge] = anyEdges(random, n, 1);
  return random.chance(0.5)
    ? [n, edited(random, red, edge), blue]
    : [n, blue, edited(random, red, edge)];
}

export default {
  examples: [
    {
      args: [
        5,
        [
          [0, 1],
          [1, 2],
          [3, 4],
        ],
        [
          [1, 3],
          [2, 0],
        ],
      ],
      expected: [0, 1, -1, 2, 3],
      note: 'Ride red to 1, blue to 3 and red to 4. The only way to 2 would be two red rides in a row.',
    },
    {
      args: [
        4,
        [
          [0, 1],
          [2, 1],
          [1, 3],
        ],
        [
          [0, 2],
          [1, 1],
        ],
      ],
      expected: [0, 1, 1, 3],
      note: 'Stop 2 is reached by starting on blue. For stop 3, ride red to 1, go round its blue loop, and leave on red.',
    },
    {
      args: [
        3,
        [[0, 1]],
        [
          [0, 1],
          [1, 2],
        ],
      ],
      expected: [0, 1, 2],
      note: 'Both colours run from 0 to 1. Only those who come on red may go on to 2.',
    },
  ],
  presets: [
    { title: 'Round the block to change colour', args: along(7, [0, 1, 2, 3, 4, 2, 5, 6]) },
    { title: 'There and back again', args: along(6, [0, 1, 2, 3, 4, 4, 3, 2, 1, 5]) },
  ],
  groups: {
    small: (random) =>
      bred(random, definition, {
        count: 2500,
        tries: 4200,
        draw: () => smallNetwork(random),
        vary: (...args) => varied(random, ...args),
        kindOf({ expected, visits }, n) {
          const rides = expected as number[];
          return [n, largest(rides), rides.includes(-1), visits.size];
        },
      }),
    'one stop': () =>
      [[], [[0, 0]]].flatMap((red) => [[], [[0, 0]]].map((blue): Args => [1, red, blue])),
    'any network': (random) =>
      times(70, (i) => {
        const n = 6 + (i >> 1);
        const [red, blue] = times(2, () => anyEdges(random, n, random.int(n, 2 * n)));
        return scrambled(random, [n, [[0, 1], ...red], blue]);
      }),
    'one colour': (random) =>
      [3, 4, 6, 9, 20, MAX_STOPS].map((n) =>
        scrambled(random, [n, [[0, 1], [1, 2], ...anyEdges(random, n, 3 * n)], []]),
      ),
    'no way out of stop 0': (random) => [
      [2, [], []],
      [MAX_STOPS, [], []],
      ...[3, 5, 8, 30, MAX_STOPS].map((n): Args => {
        const [red, blue] = times(2, () => anyEdges(random, n, 3 * n).filter(([from]) => from > 0));
        return [n, red, blue];
      }),
    ],
    'every stop twice': (random) =>
      times(50, (i) => {
        const last = i < 30 ? 2 + (i >> 1) : random.int(17, MAX_STOPS - 3);
        const trip = [...twiceRound(random, last), last + 1];
        return scrambled(
          random,
          withWaysBack(random, last + random.int(2, 3), trip, random.int(0, 2 * last)),
        );
      }),
    'trips that cross': (random) =>
      times(36, (i) => {
        const n = 5 + i;
        const [, red, blue] = along(n, twiceRound(random, n - 1));
        const [, moreBlue, moreRed] = along(n, [0, ...random.shuffle(indices(n)).slice(0, 4)]);
        return scrambled(random, [n, [...red, ...moreRed], [...blue, ...moreBlue]]);
      }),
    'longest trips': (random) =>
      [3, 4, 7, 20, 66, MAX_STOPS].flatMap((n) => [
        loopAtEveryStop(n),
        scrambled(random, loopAtEveryStop(n)),
        scrambled(random, along(n, indices(n))),
      ]),
    'both colours side by side': (random) =>
      [4, 5, 9, 30, 70, MAX_STOPS].map((n) => scrambled(random, sideBySide(n))),
    // Such as 1 → 23 and 12 → 3, which `'' + from + to` takes for one edge.
    'look-alike edges': (random) =>
      times(4, () => {
        const [x, y, z] = random.shuffle(times(9, (i) => i + 1));
        return along(MAX_STOPS, [0, x, 10 * y + z, 10 * x + y, z]);
      }),
    'most edges': (random) => [
      ...[1, 2, 12, 50, MAX_STOPS, MAX_STOPS].map((n): Args => [
        n,
        anyEdges(random, n, MAX_EDGES),
        anyEdges(random, n, MAX_EDGES),
      ]),
      ...[10, 40, MAX_STOPS, MAX_STOPS, MAX_STOPS].map((n) =>
        scrambled(
          random,
          withWaysBack(random, n, [...twiceRound(random, n - 2), n - 1], MAX_EDGES),
        ),
      ),
    ],
  },
} satisfies Cases<Args>;
