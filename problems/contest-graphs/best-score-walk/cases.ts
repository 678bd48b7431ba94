import {
  caseOf,
  type Cases,
  ordinaryCases,
  type Random,
  type StdioArgs,
  times,
} from '../../kit/index.ts';
import { adjusting, anyLinks, linksAlong, newLabels, relabelled } from '../../kit/link-cases.ts';
import { type Link, nodesOf, reachFrom, successorsOf, turned } from '../../kit/links.ts';
import definition, {
  type Input,
  LARGEST,
  layout,
  MOST_PORTS,
  MOST_TRIPS,
  type Trip,
} from './definition.ts';

const sailing = (n: number, trips: Trip[]): StdioArgs =>
  caseOf(layout, { n, trips } satisfies Input);

const tripsOf = (rows: number[][]): Trip[] => rows.map(([a, b, x]) => ({ a, b, x }));

const jumbled = (random: Random, n: number, trips: Trip[]): StdioArgs =>
  sailing(n, relabelled(random, trips, newLabels(random, n, [1, n])));

const gaining = (links: Link[], x: number): Trip[] => links.map((link) => ({ ...link, x }));

const ring = (ports: number[]): Link[] => linksAlong([...ports, ports[0]]);

/** Adds a trip to port `n`, if that cannot be reached. */
function reachingEnd({ n, trips }: Input, random: Random): StdioArgs {
  const { order, depth } = reachFrom(successorsOf(n, trips), 1);
  const added = depth[n] < 0 ? [{ a: random.pick(order), b: n, x: random.pick(trips).x }] : [];
  return sailing(n, random.shuffle([...trips, ...added]));
}

interface Plan {
  /** The ports on a way from 1 to n, those on a cycle apart from it, and the further trips within each. */
  way: number;
  cycle: number;
  spare: number;
  /** Of one round of the cycle. */
  gain: number;
  hasEntry: boolean;
  hasExit: boolean;
  scale: number;
}

/**
 * Ports have heights, and a trip gains its rise less some loss. Round a cycle the rises cancel, so only
 * the planned one can gain. Joining it may lose far more than many rounds bring in.
 */
function planned(random: Random, plan: Plan): StdioArgs {
  const { spare, gain, hasEntry, hasExit, scale } = plan;
  const n = plan.way + plan.cycle;
  const way = [...nodesOf(plan.way - 1), n];
  const cycle = times(plan.cycle, (at) => plan.way + at);
  const height = times(n + 1, () => random.int(-scale, scale));
  const losing = ({ a, b }: Link, loss: number): Trip => ({
    a,
    b,
    x: height[b] - height[a] - loss,
  });
  const from = (starts: number[], ends: number[]) => ({
    a: random.pick(starts),
    b: random.pick(ends),
  });
  const others = [
    ...linksAlong(way),
    ...[way, cycle].flatMap((part) => times(spare, () => from(part, part))),
    ...(hasEntry ? [from(way, cycle)] : []),
    ...(hasExit ? [from(cycle, way)] : []),
  ];
  return jumbled(random, n, [
    ...ring(cycle).map((link, at) => losing(link, at === 0 ? -gain : 0)),
    ...others.map((link) => losing(link, random.int(1, scale))),
  ]);
}

const anyPlan = (random: Random, most: number): Plan => ({
  way: random.int(2, most),
  cycle: random.int(1, most),
  spare: random.int(0, most / 2),
  gain: random.pick([-1, 0, 1, 1]),
  hasEntry: random.chance(0.7),
  hasExit: random.chance(0.7),
  scale: random.pick([3, 20, 3e8]),
});

/**
 * A line through every port, listed and numbered against its direction. Every other trip has one back that
 * cancels it. The rest can be skipped by a poor trip from port 1, so that the best gains improve again and again.
 */
function backwardLine(random: Random, n: number): StdioArgs {
  const ports = [1, ...times(n - 2, (at) => n - 1 - at), n];
  const trips = linksAlong(ports).map((link) => ({ ...link, x: LARGEST - random.int(0, 9) }));
  const others = trips.map((trip, at) =>
    at % 2 === 0 ? { ...turned(trip), x: -trip.x } : { a: 1, b: trip.b, x: -at },
  );
  return sailing(n, [...others.reverse(), ...trips.reverse()]);
}

/** A line that loses all it can. One rich cycle only leads into it, and another only out of it. */
function richAsides(random: Random, n: number): StdioArgs {
  const [before, after] = [2, 22].map((first) => times(20, (at) => first + at));
  const line = [1, ...nodesOf(n).slice(41)];
  return jumbled(random, n, [
    ...gaining(linksAlong(line), -LARGEST),
    ...gaining([...ring(before), ...ring(after)], LARGEST),
    ...times(n / 2, () => ({ a: random.pick(before), b: random.pick(line), x: LARGEST })),
    ...times(n / 2, () => ({ a: random.pick(line), b: random.pick(after), x: LARGEST })),
  ]);
}

/** Every trip leads to a later port, so there is no cycle, and there are very many journeys. */
function onwards(random: Random, n: number): StdioArgs {
  const forward = anyLinks(random, n, 2 * n).filter(({ a, b }) => a < b);
  const trips = [...linksAlong(nodesOf(n)), ...forward].map((link) => ({
    ...link,
    x: random.int(-LARGEST, LARGEST),
  }));
  return jumbled(random, n, trips);
}

/** A loop that gains 1, then a long and poor way to port `n`, listed backwards. One trip gets there far richer. */
function farLoop(n: number): StdioArgs {
  return sailing(n, [
    ...gaining(linksAlong([1, ...times(n - 2, (at) => n - 1 - at), n]), -LARGEST).reverse(),
    { a: n - 1, b: n - 1, x: 1 },
    { a: 1, b: n, x: LARGEST },
  ]);
}

/** Port 2 cannot be reached. In `n` passes its loops lift a stand-in for minus infinity by 10¹⁶. */
function unreachedLoops(n: number, m: number): StdioArgs {
  const loops = times(m - 2, () => ({ a: 2, b: 2 }));
  return sailing(n, [...gaining([...loops, { a: 2, b: n }], LARGEST), { a: 1, b: n, x: -LARGEST }]);
}

export default {
  examples: [
    {
      args: sailing(
        5,
        tripsOf([
          [1, 2, 4],
          [2, 5, -6],
          [1, 3, -2],
          [3, 5, 5],
          [2, 4, 1],
          [4, 4, 3],
        ]),
      ),
      expected: '3\n',
      note: 'It pays to start with a loss. The trip from port 4 to itself gains every time, but nothing leads from there to port 5.',
    },
    {
      args: sailing(
        4,
        tripsOf([
          [1, 2, -5],
          [2, 3, 3],
          [3, 2, -2],
          [3, 4, -5],
        ]),
      ),
      expected: '-1\n',
      note: 'Going back and forth between ports 2 and 3 makes up for any loss on the way there and on.',
    },
  ],
  groups: {
    ...ordinaryCases(definition, {
      small: 1200,
      items: 32,
      adjust: adjusting(layout, reachingEnd),
    }),
    'a cycle on or off the way': (random) => times(700, () => planned(random, anyPlan(random, 4))),
    'a longer cycle': (random) => times(60, () => planned(random, anyPlan(random, 12))),
    'a small gain, far from the end': () => [4, 15, 110].map(farLoop),
    'no cycle': (random) => times(100, () => onwards(random, random.int(3, 16))),
    'a line, listed backwards': (random) => [5, 10, 20, 40, 80].map((n) => backwardLine(random, n)),
  },
  large: {
    'the longest line, listed backwards': (random) => backwardLine(random, MOST_PORTS),
    'rich cycles off the poorest way': (random) => richAsides(random, MOST_PORTS),
    'a long cycle that gains 1': (random) =>
      planned(random, {
        way: 100,
        cycle: MOST_PORTS - 100,
        spare: (MOST_TRIPS - MOST_PORTS) / 2 - 1,
        gain: 1,
        hasEntry: true,
        hasExit: true,
        scale: 3e8,
      }),
    'the richest loops, out of reach': () => unreachedLoops(MOST_PORTS, MOST_TRIPS),
  },
} satisfies Cases<StdioArgs>;
