import type { Point } from './graph-layout.ts';

const RADIUS = 13;
const ARROW = 7;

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
  const reach = RADIUS + ((halfWidth - 12) * Math.abs(b.x - a.x)) / length;
  const tip = toward(b, aside(bend), reach);
  return {
    line: `M${show(a)}Q${show(aside(bend))} ${show(tip)}`,
    arrow: arrowAt(tip, aside(bend)),
    middle: aside(bend / 2),
  };
}
