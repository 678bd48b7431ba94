/** For problems on points with whole coordinates. */
import type { Random } from '../../judge/base/random.ts';
import type { PlaneScene } from '../../judge/problem/scene.ts';
import { int } from '../../judge/problem/shapes/shape.ts';

export interface Point {
  x: number;
  y: number;
}

export const FARTHEST = 1e9;
export const COORDINATE = int(-FARTHEST, FARTHEST);

const MOST_DRAWN = 200;

export const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** Twice the area of the triangle, and negative if its corners run clockwise. */
export const cross = (a: Point, b: Point, c: Point): bigint =>
  BigInt(b.x - a.x) * BigInt(c.y - a.y) - BigInt(b.y - a.y) * BigInt(c.x - a.x);

/** 1 if `c` is left of the line from `a` to `b`, -1 if it is right of it, and 0 if it is on it. */
export function turn(a: Point, b: Point, c: Point): number {
  const [plus, minus] = [(b.x - a.x) * (c.y - a.y), (b.y - a.y) * (c.x - a.x)];
  // Rounding may make two large products equal, but never changes their order.
  const isExact = plus !== minus || Number.isSafeInteger(plus);
  return Math.sign(isExact ? plus - minus : Number(cross(a, b, c)));
}

/** It also serves as a key. */
export const showPoint = ({ x, y }: Point): string => `(${x}, ${y})`;

export const withoutRepeats = (points: Point[]): Point[] => [
  ...new Map(points.map((point) => [showPoint(point), point])).values(),
];

/** Nothing for too many points. */
export const planeScene = (
  points: Point[],
  marks: Omit<PlaneScene, 'kind' | 'points'>,
): PlaneScene | undefined =>
  points.length <= MOST_DRAWN
    ? { kind: 'plane', points: points.map(({ x, y }) => [x, y]), ...marks }
    : undefined;

export const anyPoint = (random: Random, reach = FARTHEST): Point => ({
  x: random.int(-reach, reach),
  y: random.int(-reach, reach),
});

/** A few points, turned or mirrored together, and moved to any place within the limits. */
export function anywhere(random: Random, points: Point[]): Point[] {
  const [xs, ys] = random.shuffle(['x', 'y'] as const).map((axis) => {
    const sign = random.pick([-1, 1]);
    const values = points.map((point) => sign * point[axis]);
    const shift = random.int(-FARTHEST - Math.min(...values), FARTHEST - Math.max(...values));
    return values.map((value) => value + shift);
  });
  return xs.map((x, at) => ({ x, y: ys[at] }));
}

/**
 * The origin and two points ever further from it, with coordinates from 0 to `reach`. Their cross
 * product is 1 or -1, as adding a multiple of one vector to the other does not change its size.
 */
export function sliver(random: Random, reach = 2 * FARTHEST): Point[] {
  let [near, far] = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ];
  for (;;) {
    const multiple = random.int(1, 3);
    const next = { x: near.x + multiple * far.x, y: near.y + multiple * far.y };
    if (Math.max(next.x, next.y) > reach) return [{ x: 0, y: 0 }, near, far];
    [near, far] = [far, next];
  }
}

/** `count` different points on the edges of the largest square, anticlockwise, with its corners among them. */
export function aroundTheSquare(random: Random, count: number): Point[] {
  const side = 2 * FARTHEST;
  const distances = new Set([0, side, 2 * side, 3 * side]);
  while (distances.size < count) distances.add(random.int(0, 4 * side - 1));
  return [...distances]
    .sort((a, b) => a - b)
    .map((distance) => {
      const along = (distance % side) - FARTHEST;
      return [
        { x: along, y: -FARTHEST },
        { x: FARTHEST, y: along },
        { x: -along, y: FARTHEST },
        { x: -FARTHEST, y: -along },
      ][Math.floor(distance / side)];
    });
}

/** Orders points anticlockwise about the origin. */
export function byAngle(a: Point, b: Point): number {
  const half = ({ x, y }: Point) => Number(y < 0 || (y === 0 && x < 0));
  return half(a) - half(b) || turn({ x: 0, y: 0 }, b, a);
}
