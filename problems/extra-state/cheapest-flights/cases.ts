import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bred, edited, type Outcome } from '../../kit/breeding.ts';
import { randomPairs, renamed, simplified } from '../../kit/edge-lists.ts';
import definition, {
  type Args,
  MAX_CITIES,
  MAX_PRICE,
  mostFlights,
  type Traveller,
} from './definition.ts';

/** A journey from the first city to the last, with the cities then renumbered. */
function scrambled(random: Random, n: number, flights: number[][], k: number): Args {
  const names = random.shuffle(indices(n));
  const allowed = simplified(flights).slice(0, mostFlights(n));
  return [n, renamed(random, allowed, names), names[0], names[n - 1], k];
}

const anyFlights = (random: Random, n: number, count: number, costliest: number): number[][] =>
  randomPairs(random, n, count).map((pair) => [...pair, random.int(1, costliest)]);

const inLine = (n: number, price: () => number): number[][] =>
  times(n - 1, (city) => [city, city + 1, price()]);

/** Every flight to a higher city. The price is the square of the hop, so each further stop saves. */
const costlierWithLength = (n: number): number[][] =>
  indices(n).flatMap((to) => times(to, (from) => [from, to, (to - from) ** 2]));

/**
 * Each leg between even cities is one costly flight, or two cheap ones by way of an odd city. Stops
 * spent on an early leg may save more on a later one.
 */
const detours = (random: Random, legs: number, costliest: number): number[][] =>
  indices(legs).flatMap((leg) => {
    const city = 2 * leg;
    const [out, on] = times(2, () => random.int(1, costliest / 10));
    return [
      [city, city + 2, random.int(out + on + 1, costliest)],
      [city, city + 1, out],
      [city + 1, city + 2, on],
    ];
  });

/** In most, a flight costs more the further it goes, so that the limit on stops bites. */
function smallNetwork(random: Random): Args {
  const n = random.int(3, 9);
  const noise = random.pick([1, 3, 12]);
  const spine = random.pick([
    [],
    inLine(n, () => random.int(1, noise)),
    detours(random, (n - 1) >> 1, 20),
  ]);
  const others = randomPairs(random, n, random.int(1, 2 * n)).map(([from, to]) => [
    from,
    to,
    Math.max(0, to - from) ** 2 + random.int(1, noise),
  ]);
  return scrambled(random, n, [...spine, ...others], random.int(0, random.pick([n >> 1, n - 1])));
}

function varied(random: Random, ...[n, flights, src, dst, k]: Args): Args {
  if (random.chance(0.3)) return [n, random.shuffle(flights), src, dst, k + random.int(-1, 1)];
  const flight = [random.int(0, n - 1), random.int(0, n - 1), random.int(1, 12)];
  return [n, edited(random, flights, flight), src, dst, k];
}

/** Whether the best journey uses every stop, and passes cities that others reach cheaper or sooner. */
function journeyKind({ goal, path, visits }: Outcome<Traveller>, k: number) {
  if (!goal) return [k, Math.min(visits.size >> 1, 4)];
  const all = [...visits.values()];
  const best = all.filter(({ state }) => path.includes(state));
  const cheaper = best.filter(({ state, dist }) =>
    all.some((other) => other.state.city === state.city && other.dist < dist),
  );
  const sooner = path.filter(({ city, flown }) =>
    all.some(({ state }) => state.city === city && state.flown < flown),
  );
  return [path.length, path.length === k + 2, cheaper.length, Math.min(sooner.length, 3)];
}

export default {
  examples: [
    {
      args: [
        4,
        [
          [0, 1, 10],
          [1, 2, 10],
          [2, 3, 10],
          [1, 3, 40],
          [0, 3, 90],
        ],
        0,
        3,
        1,
      ],
      expected: 50,
      note: 'Stop in city 1, and pay 10 + 40. Going by way of 1 and 2 costs only 30, but makes two stops.',
    },
    {
      args: [
        5,
        [
          [4, 1, 2],
          [1, 2, 3],
          [4, 2, 20],
          [2, 3, 4],
          [3, 0, 6],
        ],
        4,
        0,
        2,
      ],
      expected: 30,
      note: 'Fly 4 → 2 → 3 → 0. City 2 can be reached for 5 instead of 20, but that uses a stop which is needed later.',
    },
    {
      args: [
        3,
        [
          [0, 1, 7],
          [1, 2, 8],
          [2, 0, 1],
        ],
        0,
        2,
        0,
      ],
      expected: -1,
      note: 'No stops means one direct flight. The flight between 0 and 2 goes the wrong way.',
    },
  ],
  presets: [
    {
      title: 'Every stop saves',
      args: [7, costlierWithLength(7).filter(([from, to]) => to - from <= 3), 0, 6, 2],
    },
    {
      title: 'One detour to spend',
      args: [
        7,
        [
          [0, 1, 2],
          [1, 2, 3],
          [0, 2, 8],
          [2, 3, 1],
          [3, 4, 2],
          [2, 4, 12],
          [4, 5, 3],
          [5, 6, 1],
          [4, 6, 9],
        ],
        0,
        6,
        3,
      ],
    },
  ],
  groups: {
    small: (random) =>
      bred(random, definition, {
        count: 2200,
        tries: 3400,
        draw: () => smallNetwork(random),
        vary: (...args) => varied(random, ...args),
        kindOf: (outcome, _n, _flights, _src, _dst, k) => journeyKind(outcome, k),
      }),
    'two cities': (random) =>
      [[], [[0, 1, 1]], [[0, 1, MAX_PRICE]], [[1, 0, 1]]].flatMap((flights) =>
        [0, 1].map((k) => scrambled(random, 2, flights, k)),
      ),
    'any network': (random) =>
      times(70, (i) => {
        const n = 3 + (i >> 2);
        const flights = anyFlights(
          random,
          n,
          random.int(2 * n, 4 * n),
          random.pick([3, 50, MAX_PRICE]),
        );
        return scrambled(random, n, flights, random.int(0, Math.min(n - 1, 5)));
      }),
    'every stop saves': (random) =>
      times(44, (i) => {
        const n = 4 + (i >> 1);
        const flights = costlierWithLength(n)
          .filter(([from, to]) => to === from + 1 || random.chance(0.6))
          .map(([from, to, price]) => [from, to, 10 * price + random.int(0, 19)]);
        return scrambled(random, n, flights, random.int(1, n - 3));
      }),
    'cheap detours': (random) =>
      times(60, (i) => {
        const legs = i < 36 ? 2 + (i >> 2) : random.int(11, 49);
        const flights = detours(random, legs, random.pick([30, 500, MAX_PRICE]));
        return scrambled(random, 2 * legs + 1, flights, random.int(legs - 1, 2 * legs - 2));
      }),
    // In the order of flying, one careless pass over the list goes all the way.
    'just enough stops, or one too few': (random) =>
      [3, 4, 6, 13, 40, MAX_CITIES].flatMap((n) => {
        const flights = inLine(n, () => random.int(1, MAX_PRICE));
        return [n - 2, n - 3].flatMap((k): Args[] => [
          [n, flights, 0, n - 1, k],
          [n, flights.toReversed(), 0, n - 1, k],
        ]);
      }),
    'stops to spare': (random) =>
      times(20, (i) => {
        const n = 4 + 2 * i;
        const flights = [
          ...inLine(n, () => random.int(1, 20)),
          ...anyFlights(random, n, 2 * n, 30 * n),
        ];
        return scrambled(random, n, flights, n - 1);
      }),
    'lowest and highest prices': (random) =>
      [1, MAX_PRICE].flatMap((price) =>
        [3, 12, MAX_CITIES].map((n) =>
          scrambled(
            random,
            n,
            inLine(n, () => price),
            n - 1,
          ),
        ),
      ),
    // A search that never drops a journey goes round the cheap cycles for ever.
    'home is costly or cut off': (random) =>
      [4, 7, 12, 30, MAX_CITIES].flatMap((n) => {
        const cycles = [[0, 1, 1], [1, 0, 1], ...anyFlights(random, n - 1, 5 * n, 5)];
        return [
          [n - 1, 0, 1],
          [1, n - 1, MAX_PRICE],
        ].map((home) => scrambled(random, n, [home, ...cycles], n - 1));
      }),
    'no flights': (random) => [0, MAX_CITIES - 1].map((k) => scrambled(random, MAX_CITIES, [], k)),
    'most flights': (random) => [
      ...[0, 1, 7, 30, 97].map((k) =>
        scrambled(random, MAX_CITIES, costlierWithLength(MAX_CITIES), k),
      ),
      ...[2, MAX_CITIES - 1].map((k) =>
        scrambled(
          random,
          MAX_CITIES,
          anyFlights(random, MAX_CITIES, mostFlights(MAX_CITIES), MAX_PRICE),
          k,
        ),
      ),
    ],
  },
} satisfies Cases<Args>;
