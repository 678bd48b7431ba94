import { indices, times } from '../../../judge/base/sequences.ts';
import { clip, counted } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { ruleOut } from '../../../judge/problem/rules.ts';
import type { Edge } from '../../../judge/problem/scene.ts';
import { int, int32, list, tuple } from '../../../judge/problem/shapes/shape.ts';
import { pathTo, type Searched, type Visit } from '../../../judge/search/space.ts';
import { edgesWithout, findStray, outgoing } from '../../kit/edge-lists.ts';

export type Args = [n: number, redEdges: number[][], blueEdges: number[][]];

type Colour = 'red' | 'blue';

/** `due` is the colour that the next ride must have. */
type Rider = { stop: number; due: Colour };

export const MAX_STOPS = 100;
export const MAX_EDGES = 400;

const OTHER = { red: 'blue', blue: 'red' } as const;

const stopNumber = int(0, MAX_STOPS - 1);
const edgeList = list(tuple({ from: stopNumber, to: stopNumber }), [0, MAX_EDGES]);

const painted = (edges: number[][], tone: Colour) =>
  edges.map(([from, to]): Edge => [from, to, { tone }]);

const withoutStop = ([n, red, blue]: Args, gone: number): Args => [
  n - 1,
  edgesWithout(red, gone),
  edgesWithout(blue, gone),
];

/** By stop, in the order of discovery, so the farthest is last. */
function firstArrivals({ visits }: Searched<Rider>): Map<number, Visit<Rider>> {
  const first = new Map<number, Visit<Rider>>();
  for (const visit of visits.values()) {
    if (!first.has(visit.state.stop)) first.set(visit.state.stop, visit);
  }
  return first;
}

export default {
  calling: functionCall(
    'shortestAlternatingPaths',
    { n: int(1, MAX_STOPS), redEdges: edgeList, blueEdges: edgeList },
    list(int32()),
  ),
  rules: [
    ruleOut<Args>(
      '`from` and `to` are less than `n`.',
      (n, red, blue) => findStray('redEdges', red, n - 1) ?? findStray('blueEdges', blue, n - 1),
    ),
  ],
  *smaller(n, red, blue) {
    for (const gone of indices(n)) yield withoutStop([n, red, blue], gone);
    // Merging two stops shortens a trip, which dropping one would cut.
    for (const [kept, gone] of [...red, ...blue]) {
      const merged = (edge: number[]) => edge.map((end) => (end === gone ? kept : end));
      yield withoutStop([n, red.map(merged), blue.map(merged)], gone);
    }
  },
  picture: (n, red, blue) => ({
    kind: 'graph',
    size: n,
    edges: [...painted(red, 'red'), ...painted(blue, 'blue')],
    directed: true,
  }),
  search: {
    space(n, red, blue) {
      const leaving = { red: outgoing(n, red), blue: outgoing(n, blue) };
      return {
        starts: [
          { stop: 0, due: 'red' },
          { stop: 0, due: 'blue' },
        ],
        next: ({ stop, due }) =>
          leaving[due][stop].map(([, to]) => ({ stop: to, due: OTHER[due] })),
        isGoal: () => false,
        key: ({ stop, due }) => `${stop} ${due}`,
      };
    },
    answer(searched, n) {
      const first = firstArrivals(searched);
      return times(n, (stop) => first.get(stop)?.dist ?? -1);
    },
    conclude(searched, n) {
      const first = [...firstArrivals(searched).values()];
      if (first.length === 1) return 'No tram leads from stop 0 to another stop.';
      const farthest = first.at(-1)!;
      const trip = pathTo(farthest);
      const route = clip(trip.map(({ stop }) => stop).join(' → '), 120);
      return `Trips that change colour at every stop reach ${first.length} of the ${n} stops. None is farther than stop ${farthest.state.stop}, which takes ${counted(farthest.dist, 'ride')}: ${route}, starting on ${trip[0].due}.`;
    },
    unit: 'ride',
    place: ({ stop }) => stop,
    edge: (from, to) => [from.stop, to.stop, { tone: from.due }],
    label: ({ stop, due }) => `(${stop}, ${due} next)`,
    move: (from, to) => `ride ${from.due} to stop ${to.stop}`,
  },
} satisfies Definition<Args, Rider>;
