import { indices } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import type { Edge } from '../../../judge/problem/scene.ts';
import { int, int32, list, tuple } from '../../../judge/problem/shapes/shape.ts';
import {
  edgesWithout,
  findLoop,
  findRepeat,
  findStray,
  outgoing,
  renumbered,
  simplified,
} from '../../kit/edge-lists.ts';

export type Args = [n: number, flights: number[][], src: number, dst: number, k: number];

/** `flown` is the number of flights taken so far. */
export type Traveller = { city: number; flown: number };

export const MAX_CITIES = 100;
export const MAX_PRICE = 10_000;

export const mostFlights = (n: number): number => (n * (n - 1)) / 2;

const cityNumber = int(0, MAX_CITIES - 1);

export default {
  calling: functionCall(
    'findCheapestPrice',
    {
      n: int(2, MAX_CITIES),
      flights: list(tuple({ from: cityNumber, to: cityNumber, price: int(1, MAX_PRICE) }), [
        0,
        mostFlights(MAX_CITIES),
      ]),
      src: cityNumber,
      dst: cityNumber,
      k: int(0, MAX_CITIES - 1),
    },
    int32(),
  ),
  rules: [
    {
      text: '`src`, `dst` and `k` are less than `n`.',
      holds: (n, _flights, src, dst, k) => Math.max(src, dst, k) < n,
    },
    ruleOut<Args>('`from` and `to` are less than `n`.', (n, flights) =>
      findStray('flights', flights, n - 1),
    ),
    {
      text: 'There are at most `n(n - 1) / 2` flights.',
      holds: (n, flights) => flights.length <= mostFlights(n),
    },
    ruleOut<Args>('`from` and `to` differ.', (_n, flights) => findLoop('flights', flights)),
    ruleOut<Args>('No two flights have the same `from` and the same `to`.', (_n, flights) =>
      findRepeat('flights', flights),
    ),
    { text: '`src` and `dst` differ.', holds: (_n, _flights, src, dst) => src !== dst },
  ],
  *smaller(n, flights, src, dst, k) {
    const without = (gone: number, kept: number[][], stops: number): Args => [
      n - 1,
      edgesWithout(kept, gone),
      renumbered(src, gone),
      renumbered(dst, gone),
      Math.min(stops, n - 2),
    ];
    const isBetween = (city: number) => city !== src && city !== dst;
    for (const gone of indices(n).filter(isBetween)) yield without(gone, flights, k);
    // Flying over a city shortens a journey, which dropping the city would cut.
    for (const [before, gone] of flights.filter(([, to]) => isBetween(to))) {
      const over = flights.map(([from, ...rest]) => [from === gone ? before : from, ...rest]);
      for (const stops of [k - 1, k]) yield without(gone, simplified(over), stops);
    }
  },
  picture: (n, flights, src, dst) => ({
    kind: 'graph',
    size: n,
    edges: flights.map(([from, to, price]): Edge => [from, to, { label: String(price) }]),
    directed: true,
    names: indices(n).map((city) => (city === src ? `S ${city}` : String(city))),
    ringed: [dst],
  }),
  search: {
    space(n, flights, src, dst, k) {
      const prices = outgoing(n, flights).map(
        (leaving) => new Map(leaving.map(([, to, price]) => [to, price])),
      );
      return {
        starts: [{ city: src, flown: 0 }],
        next: ({ city, flown }) =>
          flown > k ? [] : [...prices[city].keys()].map((to) => ({ city: to, flown: flown + 1 })),
        extend: (paid, from, to) => paid + prices[from.city].get(to.city)!,
        isGoal: ({ city }) => city === dst,
        key: ({ city, flown }) => flown * n + city,
      };
    },
    conclude({ goal }, _n, _flights, src, dst, k) {
      if (goal) return undefined;
      return `With at most ${counted(k, 'stop')}, which is ${counted(k + 1, 'flight')}, no journey leads from city ${src} to city ${dst}.`;
    },
    unit: 'crown',
    place: ({ city }) => city,
    label: ({ city, flown }) => `(${city}, ${counted(flown, 'flight')})`,
    move: (_from, to) => `fly to city ${to.city}`,
  },
} satisfies Definition<Args, Traveller>;
