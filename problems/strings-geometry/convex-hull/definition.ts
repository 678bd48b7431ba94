import {
  type Conclusion,
  counted,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
} from '../../kit/index.ts';
import {
  COORDINATE,
  planeScene,
  type Point,
  showPoint,
  turn,
  withoutRepeats,
} from '../../kit/plane.ts';
import { misplaced, tokensOf, wholeOf } from '../../kit/printed.ts';

export interface Input {
  points: Point[];
}

export const MOST = 200_000;

export const layout = layoutOf('n / points: n × (x y)', {
  n: int(3, MOST),
  x: COORDINATE,
  y: COORDINATE,
});

/** The points on the boundary, anticlockwise. */
function hullOf(points: Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [sorted, sorted.toReversed()].flatMap((order) => {
    const half: Point[] = [];
    for (const point of order) {
      while (half.length >= 2 && turn(half.at(-2)!, half.at(-1)!, point) < 0) half.pop();
      half.push(point);
    }
    return half.slice(0, -1);
  });
}

const outputOf = (touched: Point[]) => [touched.length, ...touched.map(({ x, y }) => [x, y])];

/** A point is on the boundary if some line through it has no point on its right. */
const isTouched = (point: Point, points: Point[]): boolean =>
  points.some((to) => to !== point && points.every((other) => turn(point, to, other) >= 0));

const cornersOf = (hull: Point[]): Point[] =>
  hull.filter((point, at) => turn(hull.at(at - 1)!, point, hull[(at + 1) % hull.length]) !== 0);

function check(output: string, _answer: string, { points }: Input): string | undefined {
  const tokens = tokensOf(output);
  const [k, ...values] = tokens.map((token) => wholeOf(token));
  if (!(k >= 0)) return misplaced(tokens[0], 'the number of nails');
  const bad = values.findIndex(Number.isNaN);
  if (bad >= 0) return misplaced(tokens[bad + 1], 'a whole coordinate');
  if (values.length !== 2 * k)
    return `Your output announces ${counted(k, 'nail')}, but goes on with ${counted(values.length, 'coordinate')}.`;

  const hull = hullOf(points);
  const [touched, printed] = [new Set(hull.map(showPoint)), new Set<string>()];
  for (let at = 0; at < values.length; at += 2) {
    const point = showPoint({ x: values[at], y: values[at + 1] });
    if (printed.has(point)) return `Your output has ${point} twice.`;
    if (!touched.has(point))
      return points.some((other) => showPoint(other) === point)
        ? `Your output has ${point}, which lies strictly inside the hull.`
        : `Your output has ${point}, where there is no nail.`;
    printed.add(point);
  }
  const missing = hull.find((point) => !printed.has(showPoint(point)));
  if (!missing) return undefined;
  const place = cornersOf(hull).includes(missing) ? 'is a corner' : 'lies on an edge';
  return `Your output lacks ${showPoint(missing)}, which ${place} of the hull.`;
}

function conclude({ points }: Input): Conclusion {
  const hull = hullOf(points);
  const corners = cornersOf(hull).length;
  const [along, inside] = [hull.length - corners, points.length - hull.length];
  const edges = along > 0 ? `, and ${numeral(along)} more along its edges` : '';
  const rest =
    inside > 0 ? `That leaves ${numeral(inside)} strictly inside.` : 'That is all of them.';
  const places = new Map(points.map((point, at) => [point, at]));
  const polygon = hull.map((point) => places.get(point)!);
  return {
    text: `The band touches ${counted(corners, 'nail')} at its corners${edges}. ${rest}`,
    scene: planeScene(points, { polygon, marked: polygon }),
  };
}

// Both references print the points in the order of the input.
export default stdioDefinition<Input>({
  layout,
  rules: [
    {
      text: 'No two nails are at the same point.',
      holds: ({ points }) => withoutRepeats(points).length === points.length,
    },
    {
      text: 'The nails do not all lie on one line.',
      holds: ({ points }) => points.some((point) => turn(points[0], points[1], point) !== 0),
    },
  ],
  severalAnswers: true,
  solve({ points }) {
    const hull = new Set(hullOf(points));
    return outputOf(points.filter((point) => hull.has(point)));
  },
  solveSlowly: ({ points }) =>
    points.length <= 100 ? outputOf(points.filter((point) => isTouched(point, points))) : undefined,
  check,
  conclude,
});
