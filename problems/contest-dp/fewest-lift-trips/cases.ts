import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import definition, { type Input, LARGEST, layout, MOST } from './definition.ts';

const lifting = (x: number, w: number[]): StdioArgs => caseOf(layout, { x, w } satisfies Input);

interface Packing {
  n: number;
  x: number;
  trips: number;
  /** The most room that a trip leaves. */
  slack: number;
}

/** Crates that are cut from full or nearly full trips, so that few other plans are as good. */
function packed(random: Random, { n, x, trips, slack }: Packing): number[] {
  const pieces = times(trips, (trip) => {
    const load = x - random.int(0, slack);
    const cuts = new Set([load]);
    while (cuts.size < Math.floor((n + trip) / trips)) cuts.add(random.int(1, load));
    return [...cuts].sort((a, b) => a - b).map((cut, at, all) => cut - (all[at - 1] ?? 0));
  });
  return random.shuffle(pieces.flat());
}

type Greedy = (x: number, w: number[]) => number;

const heaviestFirst: Greedy = (x, w) => {
  const loads: number[] = [];
  for (const crate of w.toSorted((a, b) => b - a)) {
    const at = loads.findIndex((load) => load + crate <= x);
    if (at < 0) loads.push(crate);
    else loads[at] += crate;
  }
  return loads.length;
};

const fullestFirst: Greedy = (x, w) => {
  if (w.length === 0) return 0;
  const loads = [0];
  for (const crate of w) for (const load of loads.slice()) loads.push(load + crate);
  const set = loads.reduce((best, load, at) => (load <= x && load > loads[best] ? at : best), 0);
  const rest = w.filter((_, crate) => !(set & (1 << crate)));
  return 1 + fullestFirst(x, rest);
};

/** Draws until each of these rules needs more trips than the crates were cut from. */
function misleading(random: Random, rules: Greedy[], draw: () => Packing): StdioArgs {
  for (;;) {
    const packing = draw();
    const w = packed(random, packing);
    if (rules.every((rule) => rule(packing.x, w) > packing.trips)) return lifting(packing.x, w);
  }
}

function smallPacking(random: Random, n: number, trips: number): Packing {
  const x = random.pick([random.int(10, 40), random.int(10, 100), LARGEST]);
  return { n, x, trips, slack: random.pick([0, Math.floor(x / 10)]) };
}

/** Three to a trip, each over a quarter of `x`. So a plan that wastes any room needs a trip more. */
const triples = (random: Random, x: number, trips: number): number[] =>
  random.shuffle(
    times(trips, () => {
      const two = times(2, () => random.int(0.3 * x, 0.36 * x));
      return [...two, x - two[0] - two[1]];
    }).flat(),
  );

/** No bound by weight shows the miss: the total is the same, but a unit has moved between two crates. */
const spoiled = (w: number[]): number[] => {
  const [heaviest, next, ...rest] = w.toSorted((a, b) => b - a);
  return [heaviest + 1, ...rest, next - 1];
};

export default {
  examples: [
    {
      args: lifting(10, [7, 5, 3, 4]),
      expected: '2\n',
      note: 'The crates may go in any order, and a trip may weigh exactly 10.',
    },
    {
      args: lifting(10, [6, 6, 6]),
      expected: '3\n',
      note: 'Two trips could carry 20, but no two of these crates fit together.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, { small: 1000, items: 9 }),
    'tight trips': (random) =>
      times(600, () => {
        const packing = smallPacking(random, random.int(4, 7), random.int(2, 3));
        // A lift that is one short turns a perfect plan into a near miss.
        const w = packed(random, packing);
        return lifting(Math.max(packing.x - random.int(0, 1), ...w), w);
      }),
    'the heaviest first fails': (random) =>
      times(250, () =>
        misleading(random, [heaviestFirst], () =>
          smallPacking(random, random.int(6, 8), random.int(2, 3)),
        ),
      ),
    'the fullest trip first fails': (random) =>
      times(100, () =>
        misleading(random, [fullestFirst], () => smallPacking(random, random.int(6, 8), 3)),
      ),
    'both rules fail': (random) =>
      [9, 9, 9, 9, 9, 9, 10, 10, 10, 11, 12].map((n) =>
        misleading(random, [heaviestFirst, fullestFirst], () => ({
          n,
          x: 1000,
          trips: 3,
          slack: 15,
        })),
      ),
  },
  large: {
    'five nearly full trips, which mislead both rules': (random) =>
      misleading(random, [heaviestFirst, fullestFirst], () => ({
        n: MOST,
        x: LARGEST,
        trips: 5,
        slack: LARGEST / 2000,
      })),
    'light crates that just fill three trips': (random) =>
      lifting(LARGEST, packed(random, { n: MOST, x: LARGEST, trips: 3, slack: 0 })),
    'heavy crates, of which few can share': (random) =>
      lifting(
        LARGEST,
        times(MOST, () => random.int(0.3 * LARGEST, LARGEST)),
      ),
    // These are cheap, and stop programs that are exact for a few crates and guess for more.
    'five trips that the total would just fill, but no plan does': (random) =>
      lifting(LARGEST, spoiled(triples(random, LARGEST, 5))),
    'only one way to halve the crates': (random) =>
      lifting(LARGEST, packed(random, { n: 17, x: LARGEST, trips: 2, slack: 0 })),
    'six full trips of three': (random) => lifting(LARGEST, triples(random, LARGEST, 6)),
    'four full trips of a small lift, which mislead both rules': (random) =>
      misleading(random, [heaviestFirst, fullestFirst], () => ({
        n: 16,
        x: 1000,
        trips: 4,
        slack: 0,
      })),
    'every crate fills the lift': () =>
      lifting(
        LARGEST,
        times(MOST, () => LARGEST),
      ),
  },
} satisfies Cases<StdioArgs>;
