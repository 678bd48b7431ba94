import {
  between,
  type Conclusion,
  counted,
  int,
  layoutOf,
  listed,
  numeral,
  rowScene,
  stdioDefinition,
  sum,
} from '../../kit/index.ts';

export interface Input {
  x: number;
  w: number[];
}

export const MOST = 20;
export const LARGEST = 1e9;

export const layout = layoutOf('n x / w[n]', {
  n: int(1, MOST),
  x: int(1, LARGEST),
  w: between(1, 'x'),
});

/** The weights on each trip of a best plan. */
function bestTrips({ x, w }: Input): number[][] {
  // For each set, the least capacity that it uses up, counting the gaps in the trips that have left.
  const used = new Float64Array(2 ** w.length).fill(Infinity, 1);
  const lastOf = new Uint8Array(used.length);
  for (let set = 0; set < used.length; set++) {
    const gap = x - (used[set] % x);
    for (let crate = 0; crate < w.length; crate++) {
      const larger = set | (1 << crate);
      const after = used[set] + w[crate] + (w[crate] > gap ? gap : 0);
      if (after >= used[larger]) continue;
      used[larger] = after;
      lastOf[larger] = crate;
    }
  }
  const trips: number[][] = [];
  for (let set = used.length - 1; set > 0; set ^= 1 << lastOf[set])
    (trips[Math.ceil(used[set] / x) - 1] ??= []).push(w[lastOf[set]]);
  return trips;
}

/** Each crate joins any trip with room for it, or starts another. */
function tryEveryPlan(x: number, [crate, ...rest]: number[], loads: number[]): number {
  if (crate === undefined) return loads.length;
  const joined = loads.flatMap((load, at) =>
    load + crate <= x ? [loads.with(at, load + crate)] : [],
  );
  return Math.min(...[...joined, [...loads, crate]].map((next) => tryEveryPlan(x, rest, next)));
}

function conclude(input: Input): Conclusion {
  const { x, w } = input;
  const trips = bestTrips(input);
  const total = numeral(sum(w));
  if (trips.length === 1)
    return { text: `The whole load weighs ${total}, and the lift carries ${numeral(x)}.` };
  const fewer = counted(trips.length - 1, 'trip');
  const why =
    sum(w) > (trips.length - 1) * x
      ? `The crates weigh ${total} in all, which is too much for ${fewer}.`
      : `However the crates are shared among ${fewer}, one is over ${numeral(x)}.`;
  const spans = trips.map((trip, at): [number, number, string] => {
    const first = trips.slice(0, at).flat().length;
    return [first, first + trip.length - 1, String(sum(trip))];
  });
  return {
    text: `The lift can take ${listed(trips.map((trip) => trip.join(' + ')))}. ${why}`,
    beside: { 'trip by trip': { ...rowScene(trips.flat(), { spans }), first: 1 } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => [bestTrips(input).length],
  solveSlowly: ({ x, w }) => (w.length <= 7 ? [tryEveryPlan(x, w, [])] : undefined),
  conclude,
});
