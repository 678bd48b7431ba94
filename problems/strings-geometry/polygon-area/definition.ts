import {
  type Conclusion,
  counted,
  indices,
  int,
  layoutOf,
  stdioDefinition,
  times,
} from '../../kit/index.ts';
import { COORDINATE, cross, planeScene, type Point, showPoint, turn } from '../../kit/plane.ts';

export interface Input {
  corners: Point[];
}

export const MOST = 1000;

/** Grid points are counted in a polygon that is no wider or taller than this. */
const COUNTED_SPAN = 12;
const MOST_NAMED = 12;

export const layout = layoutOf('n / corners: n × (x y)', {
  n: int(3, MOST),
  x: COORDINATE,
  y: COORDINATE,
});

const edgesOf = (corners: Point[]): [Point, Point][] =>
  corners.map((corner, at) => [corner, corners[(at + 1) % corners.length]]);

const isOn = (a: Point, b: Point, { x, y }: Point): boolean =>
  (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0 && turn(a, b, { x, y }) === 0;

/** Whether each segment has its ends strictly on both sides of the other. */
export const doCross = (a: Point, b: Point, c: Point, d: Point): boolean =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

/** Edges that touch or overlap, without crossing, have a corner of one on the other. */
function isSimple({ corners }: Input): boolean {
  const edges = edgesOf(corners);
  return edges.every(([a, b]) =>
    edges.every(([c, d]) => c === a || c === b || !(isOn(a, b, c) || doCross(a, b, c, d))),
  );
}

const shoelace = (corners: Point[]): bigint =>
  edgesOf(corners).reduce((total, [a, b]) => total + cross({ x: 0, y: 0 }, a, b), 0n);

const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

/** Nothing for a polygon that is too large. A ray from a point inside crosses an odd number of edges. */
function gridPointsOf(corners: Point[]): { onFence: Point[]; inside: Point[] } | undefined {
  const [xs, ys] = (['x', 'y'] as const).map((axis) => {
    const values = corners.map((corner) => corner[axis]);
    return { least: Math.min(...values), span: Math.max(...values) - Math.min(...values) };
  });
  if (Math.max(xs.span, ys.span) > COUNTED_SPAN) return undefined;
  const edges = edgesOf(corners);
  const all = times(xs.span + 1, (dx) =>
    times(ys.span + 1, (dy) => ({ x: xs.least + dx, y: ys.least + dy })),
  ).flat();
  const isOnFence = (point: Point) => edges.some(([a, b]) => isOn(a, b, point));
  const crossings = (point: Point) =>
    edges.filter(
      ([a, b]) => a.y > point.y !== b.y > point.y && turn(a, b, point) * (b.y - a.y) > 0,
    );
  return {
    onFence: all.filter(isOnFence),
    inside: all.filter((point) => !isOnFence(point) && crossings(point).length % 2 === 1),
  };
}

function conclude({ corners }: Input): Conclusion {
  const total = shoelace(corners);
  const twice = magnitude(total).toLocaleString('en');
  const lead = `The corners run ${total < 0n ? 'clockwise' : 'anticlockwise'}.`;
  const polygon = indices(corners.length);
  const names = corners.length <= MOST_NAMED ? polygon.map((at) => String(at + 1)) : [];
  const grid = gridPointsOf(corners);
  if (!grid)
    return {
      text: `${lead} The triangles between the origin and each edge, doubled and counted as negative where the edge runs clockwise, add up to ${total.toLocaleString('en')}${total < 0n ? `, so twice the area is ${twice}` : ''}.`,
      scene: planeScene(corners, { polygon, names }),
    };
  const { onFence, inside } = grid;
  const taken = new Set(corners.map(showPoint));
  const fence = [...corners, ...onFence.filter((point) => !taken.has(showPoint(point)))];
  const marked = inside.map((_, at) => fence.length + at);
  return {
    text: `${lead} The field has ${counted(inside.length, 'grid point')} inside and ${fence.length} on its fence, so by Pick’s theorem twice its area is 2 · ${inside.length} + ${fence.length} − 2 = ${twice}.`,
    scene: planeScene([...fence, ...inside], { polygon, names, marked }),
  };
}

export default stdioDefinition<Input>({
  layout,
  rules: [{ text: 'The fence neither crosses nor touches itself.', holds: isSimple }],
  solve: ({ corners }) => [magnitude(shoelace(corners))],
  solveSlowly({ corners }) {
    const grid = gridPointsOf(corners);
    return grid && [2 * grid.inside.length + grid.onFence.length - 2];
  },
  conclude,
});
