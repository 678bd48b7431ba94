import type { Point } from './force-layout.ts';

const RADIUS = 13;
const ARROW = 7;

export interface EdgePath {
  line: string;
  arrow: string;
}

const toward = (from: Point, to: Point, length: number): Point => {
  const share = length / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
};

/** Where the way from a node's centre to `to` leaves the node, which has round ends. */
function rimToward(centre: Point, to: Point, halfWidth: number): Point {
  const isInside = ({ x, y }: Point) =>
    Math.hypot(Math.max(0, Math.abs(x - centre.x) - (halfWidth - 12)), y - centre.y) < RADIUS;
  let reach = RADIUS;
  while (reach < halfWidth + 1 && isInside(toward(centre, to, reach))) reach++;
  return toward(centre, to, reach);
}

const show = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

function arrowAt(tip: Point, from: Point): string {
  const base = toward(tip, from, ARROW);
  const [dx, dy] = [(tip.y - base.y) / 2, (base.x - tip.x) / 2];
  return `M${show(tip)}L${show({ x: base.x + dx, y: base.y + dy })}L${show({ x: base.x - dx, y: base.y - dy })}z`;
}

/** The point that is `by` to the left of the middle of the way from `a` to `b`. */
function aside(a: Point, b: Point, by: number): Point {
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  return {
    x: (a.x + b.x) / 2 + (by * (b.y - a.y)) / length,
    y: (a.y + b.y) / 2 - (by * (b.x - a.x)) / length,
  };
}

/** `bow` takes the edge's middle that far to its left, or a loop's top that much higher. */
export function edgePath(a: Point, b: Point, bow: number, halfWidth: number): EdgePath {
  if (a === b) {
    const at = (dx: number, dy: number) => ({ x: a.x + dx, y: a.y + dy });
    // A cubic curve goes three quarters of the way to its controls.
    const [rise, reach, tip] = [-34 - bow / 0.75, 18 + bow, at(7, -11)];
    const line = `M${show(at(-7, -11))}C${show(at(-reach, rise))} ${show(at(reach, rise))} ${show(tip)}`;
    return { line, arrow: arrowAt(tip, at(reach - 4, rise)) };
  }
  const control = aside(a, b, 2 * bow);
  const tip = rimToward(b, control, halfWidth);
  return { line: `M${show(a)}Q${show(control)} ${show(tip)}`, arrow: arrowAt(tip, control) };
}

/** The point that is a `share` of the way along an edge. For a loop, it is just above the top. */
export function pointAlong(a: Point, b: Point, bow: number, share = 0.5): Point {
  if (a === b) return { x: a.x, y: a.y - 31 - bow };
  const middle = aside(a, b, 4 * share * (1 - share) * bow);
  return { x: middle.x + (share - 0.5) * (b.x - a.x), y: middle.y + (share - 0.5) * (b.y - a.y) };
}
