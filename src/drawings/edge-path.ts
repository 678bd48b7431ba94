import type { Edge } from '../../judge/problem/scene.ts';
import type { Point } from './force-layout.ts';

const RADIUS = 13;
const ARROW = 7;
/** A label would hide an edge shorter than this, so it stands beside it. */
const SHORT = 62;

export interface EdgePath {
  line: string;
  arrow: string;
  /** Where a label goes. */
  middle: Point;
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

/** `bend` bows the edge to one side, which keeps edges between the same two nodes apart. */
export function edgePath(a: Point, b: Point, bend: number, halfWidth: number): EdgePath {
  if (a === b) {
    const at = (dx: number, dy: number) => ({ x: a.x + dx, y: a.y + dy });
    const [rise, tip] = [-34 + bend / 3, at(7, -11)];
    const line = `M${show(at(-7, -11))}C${show(at(-18, rise))} ${show(at(18, rise))} ${show(tip)}`;
    return { line, arrow: arrowAt(tip, at(14, rise)), middle: at(0, rise) };
  }
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const aside = (by: number): Point => ({
    x: (a.x + b.x) / 2 + (by * (b.y - a.y)) / length,
    y: (a.y + b.y) / 2 - (by * (b.x - a.x)) / length,
  });
  const tip = rimToward(b, aside(bend), halfWidth);
  return {
    line: `M${show(a)}Q${show(aside(bend))} ${show(tip)}`,
    arrow: arrowAt(tip, aside(bend)),
    middle: aside(bend / 2 + (length < SHORT ? 11 : 0)),
  };
}

/** Groups edges under keys such as "0 3". */
export function byEnds(edges: Edge[]): Map<string, Edge[]> {
  const groups = new Map<string, Edge[]>();
  for (const edge of edges) {
    const key = `${edge[0]} ${edge[1]}`;
    groups.set(key, [...(groups.get(key) ?? []), edge]);
  }
  return groups;
}
