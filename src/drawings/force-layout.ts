import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { createRandom, type Random } from '../../judge/base/random.ts';
import { sum, times } from '../../judge/base/sequences.ts';

export type Point = { x: number; y: number };
export type Link = { source: number; target: number };

/** Bounds attempts × nodes, so that a large graph does not hold up the page. */
const EFFORT = 72;

/** A graph of more nodes than this is packed tight, or it would not fit a screen. */
const ROOMY = 24;

/** Forces often settle in a tangle, so this keeps the best of several seeded attempts. */
export function byForces(size: number, links: Link[], spacing: number, halfWidth = 12): Point[] {
  const lines = links.filter(({ source, target }) => source !== target);
  const random = createRandom('layout');
  if (size > ROOMY) return pack(layFlat(settle(random, size, lines, spacing)), halfWidth + 11);
  let best = { points: [] as Point[], crossings: Infinity };
  for (let effort = size; effort <= EFFORT && best.crossings > 0; effort += size) {
    const points = settle(random, size, lines, spacing);
    const crossings = countCrossings(points, lines);
    if (crossings < best.crossings) best = { points, crossings };
  }
  return layFlat(best.points);
}

function settle(random: Random, size: number, links: Link[], spacing: number): Point[] {
  const points = times(size, () => ({ x: random.int(-200, 200), y: random.int(-200, 200) }));
  const distance = spacing + Math.min(110, 30 + (12 * links.length) / size);
  forceSimulation(points)
    .force('link', forceLink(links.map((link) => ({ ...link }))).distance(distance))
    .force('charge', forceManyBody().strength(-130 - 3 * spacing))
    .force('x', forceX().strength(0.06))
    .force('y', forceY().strength(0.06))
    .stop()
    .tick(60)
    // Until now nodes could pass through each other, which undoes most knots.
    .force('collide', forceCollide(17 + spacing / 2))
    .tick(90);
  return points;
}

/** Draws the points together into a landscape box, each near where it was, and none too close. */
function pack(points: Point[], radius: number): Point[] {
  const side = 2 * radius * Math.sqrt(Math.max(60, points.length));
  // Going by rank spreads a dense clump as evenly as a loose tail.
  const spread = (axis: 'x' | 'y', length: number) => {
    const sorted = points.toSorted((a, b) => a[axis] - b[axis]);
    return points.map((point) => (length * sorted.indexOf(point)) / points.length);
  };
  const [xs, ys] = [spread('x', 1.25 * side), spread('y', 0.9 * side)];
  const packed = xs.map((x, i) => ({ x, y: ys[i] }));
  forceSimulation(packed)
    .force('x', forceX((_point, i) => xs[i]).strength(0.05))
    .force('y', forceY((_point, i) => ys[i]).strength(0.05))
    .force('collide', forceCollide(radius).iterations(2))
    .stop()
    .tick(80);
  return packed;
}

export function countCrossings(points: Point[], links: Link[]): number {
  const turn = (a: Point, b: Point, c: Point) =>
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const ends = links.map(({ source, target }) => [points[source], points[target]]);
  const splits = ([a, b]: Point[], [c, d]: Point[]) => turn(a, b, c) * turn(a, b, d) < 0;
  return sum(
    ends.map(
      (one, i) => ends.slice(i).filter((two) => splits(one, two) && splits(two, one)).length,
    ),
  );
}

/** Turns the drawing so that its two farthest nodes are level, the lower number on the left. */
function layFlat(points: Point[]): Point[] {
  let axis = { dx: 0, dy: 0 };
  points.forEach((a, i) => {
    for (const b of points.slice(i)) {
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      if (Math.hypot(dx, dy) > Math.hypot(axis.dx, axis.dy)) axis = { dx, dy };
    }
  });
  const angle = Math.atan2(axis.dy, axis.dx);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}
