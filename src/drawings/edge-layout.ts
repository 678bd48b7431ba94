/** Keeps a graph's edges apart, and their labels clear of each other and of the nodes. */
import { sum } from '../../judge/base/sequences.ts';
import type { Edge } from '../../judge/problem/scene.ts';
import { pointAlong } from './edge-path.ts';
import type { Point } from './force-layout.ts';

/** A box around its centre. */
export type Box = Point & { width: number; height: number };

/** Between the edges of a bundle, and across all of them. */
const GAP = { least: 16, most: 30, inAll: 130 };

/** A label would hide a straight edge shorter than this, so it stands beside it. */
const SHORT = 62;
const BESIDE = 11;

/** Where along its edge a label may stand, the best first. */
const SHARES = [0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68, 0.26, 0.74, 0.2, 0.8];

const LABEL_HEIGHT = 12;

/** With the halo around it. */
export const labelWidth = ([, , look]: Edge): number =>
  look?.label ? 5.7 * look.label.length + 4 : 0;

export const labelBox = (edge: Edge, centre: Point): Box => ({
  ...centre,
  width: labelWidth(edge),
  height: LABEL_HEIGHT,
});

/** Groups the edges that join the same nodes, in either direction. */
function bundlesOf(edges: Edge[]): Edge[][] {
  const bundles = new Map<string, Edge[]>();
  for (const edge of edges) {
    const key = `${Math.min(edge[0], edge[1])} ${Math.max(edge[0], edge[1])}`;
    bundles.set(key, [...(bundles.get(key) ?? []), edge]);
  }
  return [...bundles.values()];
}

/** The gap at which the labels of a bundle stand side by side. */
function gapFor(bundle: Edge[], a: Point, b: Point): number {
  const widest = bundle.reduce((most, edge) => Math.max(most, labelWidth(edge)), 0);
  const [dx, dy] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
  const wanted =
    widest === 0 || a === b ? 0 : Math.hypot(dx, dy) * Math.min(widest / dy, LABEL_HEIGHT / dx);
  return Math.min(Math.max(GAP.least, wanted), GAP.most, GAP.inAll / bundle.length);
}

/** The edges of a bundle fan out evenly, and loops nest. */
export function bowsOf(edges: Edge[], points: Map<number, Point>): Map<Edge, number> {
  const bows = new Map<Edge, number>();
  for (const bundle of bundlesOf(edges)) {
    const [a, b] = bundle[0];
    const gap = gapFor(bundle, points.get(a)!, points.get(b)!);
    for (const [at, edge] of bundle.entries()) {
      const lane = a === b ? at : (bundle.length - 1) / 2 - at;
      bows.set(edge, (edge[0] === a ? lane : -lane) * gap);
    }
  }
  return bows;
}

function overlap(one: Box, other: Box): number {
  const shared = (axis: 'x' | 'y', side: 'width' | 'height') =>
    Math.min(one[axis] + one[side] / 2, other[axis] + other[side] / 2) -
    Math.max(one[axis] - one[side] / 2, other[axis] - other[side] / 2);
  return Math.max(0, shared('x', 'width')) * Math.max(0, shared('y', 'height'));
}

/** Gives each label in turn the place along its edge where it covers the least. */
export function placeLabels(
  edges: Edge[],
  points: Map<number, Point>,
  bows: Map<Edge, number>,
  nodes: Box[],
): Map<Edge, Point> {
  const labels = new Map<Edge, Point>();
  const taken = [...nodes];
  for (const edge of edges.filter(labelWidth)) {
    const [a, b, bow] = [points.get(edge[0])!, points.get(edge[1])!, bows.get(edge)!];
    const isShort = a !== b && bow === 0 && Math.hypot(b.x - a.x, b.y - a.y) < SHORT;
    const places = (isShort ? [BESIDE, -BESIDE] : [bow]).flatMap((side) =>
      SHARES.map((share) => labelBox(edge, pointAlong(a, b, side, share))),
    );
    const covered = places.map((place) => sum(taken.map((box) => overlap(place, box))));
    const best = places[covered.indexOf(Math.min(...covered))];
    labels.set(edge, { x: best.x, y: best.y });
    taken.push(best);
  }
  return labels;
}
