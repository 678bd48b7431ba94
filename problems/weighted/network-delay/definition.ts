import { indices } from '../../../judge/base/sequences.ts';
import { counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import type { Edge } from '../../../judge/problem/scene.ts';
import { int, int32, list, tuple } from '../../../judge/problem/shapes/shape.ts';
import { pathTo, type Searched, type Visit } from '../../../judge/search/space.ts';
import {
  edgesWithout,
  findLoop,
  findRepeat,
  findStray,
  outgoing,
  renumbered,
} from '../../kit/edge-lists.ts';

export type Args = [times: number[][], n: number, k: number];

export const MAX_VILLAGES = 100;
export const MAX_FLIGHTS = 6000;
export const MAX_MINUTES = 100;

const village = int(1, MAX_VILLAGES);

export const villages = (n: number): number[] => indices(n).map((index) => index + 1);

const minutesOf = (flights: number[][], from: number, to: number): number =>
  flights.find(([a, b]) => a === from && b === to)![2];

const lastToHear = ({ visits }: Searched<number>): Visit<number> =>
  [...visits.values()].reduce((last, visit) => (visit.dist >= last.dist ? visit : last));

export default {
  calling: functionCall(
    'networkDelayTime',
    {
      times: list(tuple({ from: village, to: village, minutes: int(0, MAX_MINUTES) }), [
        1,
        MAX_FLIGHTS,
      ]),
      n: int(2, MAX_VILLAGES),
      k: village,
    },
    int32(),
  ),
  rules: [
    { text: '`k` is at most `n`.', holds: (_flights, n, k) => k <= n },
    ruleOut<Args>('`from` and `to` are at most `n`.', (flights, n) =>
      findStray('times', flights, n),
    ),
    ruleOut<Args>('No flight ends where it starts.', (flights) => findLoop('times', flights)),
    ruleOut<Args>('No two flights have the same `from` and the same `to`.', (flights) =>
      findRepeat('times', flights),
    ),
  ],
  *smaller(flights, n, k): Generator<Args> {
    for (const gone of villages(n)) {
      if (gone !== k) yield [edgesWithout(flights, gone), n - 1, renumbered(k, gone)];
    }
  },
  // An array that is sorted at every step, in place of a heap, costs 2.2e10.
  gasLimit: 3e10,
  picture: (flights, n, k) => ({
    kind: 'graph',
    size: n,
    directed: true,
    names: villages(n).map(String),
    ringed: [k - 1],
    edges: flights.map(([from, to, minutes]): Edge => [
      from - 1,
      to - 1,
      { label: String(minutes) },
    ]),
  }),
  impossible: -1,
  meanings: { ringed: 'start' },
  search: {
    space(flights, n, k) {
      const leaving = outgoing(n + 1, flights);
      return {
        starts: [k],
        next: (from) => leaving[from].map(([, to]) => to),
        isGoal: () => false,
        key: (at) => at,
        extend: (time, from, to) => time + minutesOf(leaving[from], from, to),
      };
    },
    answer: (searched, _flights, n) =>
      searched.visits.size === n ? lastToHear(searched).dist : -1,
    conclude(searched, _flights, n, k) {
      const unreached = villages(n).find((at) => !searched.visits.has(at));
      if (unreached)
        return `No chain of flights leads from village ${k} to village ${unreached}, so it never hears.`;
      const last = lastToHear(searched);
      return `Every village has heard after ${counted(last.dist, 'minute')}. Village ${last.state} takes that long even by its quickest route, ${pathTo(last).join(' → ')}.`;
    },
    unit: 'minute',
    label: (at) => `village ${at}`,
    move: (from, to, flights) => `fly for ${counted(minutesOf(flights, from, to), 'minute')}`,
    place: (at) => at - 1,
  },
} satisfies Definition<Args, number>;
