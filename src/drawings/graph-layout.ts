import { hierarchy, tree } from 'd3-hierarchy';
import { counted, numeral } from '../../judge/base/text.ts';
import type { Edge, GraphScene } from '../../judge/problem/scene.ts';
import { bowsOf, type Box, labelBox, labelWidth, placeLabels } from './edge-layout.ts';
import { pointAlong } from './edge-path.ts';
import { byForces, type Link, type Point } from './force-layout.ts';
import { edgesToDraw, type Emphasis, nodesToDraw } from './graph-part.ts';

const CACHE_SIZE = 50;
const MARGIN = 5;

/** More links than this would slow the forces and not move the nodes much. */
const MOST_LINKS = 400;

/** A tree of more nodes than this is drawn tight, so that more of it fits. */
const ROOMY_TREE = 31;

export interface Layout {
  /** By node, for those that are drawn. */
  points: Map<number, Point>;
  edges: { edge: Edge; emphasis: Emphasis; bow: number; labelAt?: Point }[];
  /** Half the width of a node, which is wider than it is high if its name is long. */
  halfWidthOf(node: number): number;
  width: number;
  height: number;
  note?: string;
}

const placed = new Map<string, Point[]>();

/** The same graph always gets the same layout, so the steps of a walk line up. */
export function layOut(scene: GraphScene): Layout {
  const nodes = nodesToDraw(scene);
  const rank = new Map(nodes.map((node, index) => [node, index]));
  const among = scene.edges.filter(([a, b]) => rank.has(a) && rank.has(b));
  const edges = edgesToDraw(scene, among);
  const stride = Math.ceil(among.length / MOST_LINKS);
  const links = among
    .filter((_edge, index) => index % stride === 0)
    .map(([a, b]) => ({ source: rank.get(a)!, target: rank.get(b)! }));
  const ownHalfWidth = (node: number) =>
    Math.max(12, 3.6 * (scene.names?.[node] ?? `${node}`).length + 5);
  const halfWidths = nodes.map(ownHalfWidth);
  const halfWidth = Math.max(12, ...halfWidths);
  const spacing = 2 * (halfWidth - 12) + spacingFor(among, scene.directed);
  const isLeft = scene.isLeft && nodes.map((node) => scene.isLeft![node]);

  const key = JSON.stringify([
    nodes.length,
    links,
    spacing,
    isLeft ? halfWidths : halfWidth,
    isLeft,
  ]);
  if (!placed.has(key)) {
    if (placed.size >= CACHE_SIZE) placed.clear();
    placed.set(
      key,
      isLeft
        ? asTree(isLeft, links, halfWidths)
        : byForces(nodes.length, links, spacing, halfWidth),
    );
  }
  const points = new Map(placed.get(key)!.map((point, at) => [nodes[at], point]));

  // One long name would make a whole tree several times as wide.
  const halfWidthOf = isLeft ? ownHalfWidth : () => halfWidth;
  const nodeBoxes = [...points].map(([node, point]) => ({
    ...point,
    width: 2 * halfWidthOf(node),
    height: 24,
  }));
  // Bows and the frame go by every edge, so that they stay the same whichever are drawn.
  const bows = bowsOf(among, points);
  const middles = among.map((edge) =>
    labelBox(edge, pointAlong(points.get(edge[0])!, points.get(edge[1])!, bows.get(edge)!)),
  );
  const labelled = new Set(edges.filter((one) => one.emphasis !== 'faint').map(({ edge }) => edge));
  const labels = placeLabels(
    among.filter((edge) => labelled.has(edge)),
    points,
    bows,
    nodeBoxes,
  );

  const note = noteFor(scene, nodes.length, edges.length);
  const { left, top, width, height } = frameAround([...nodeBoxes, ...middles], note);
  const framed = ({ x, y }: Point) => ({ x: Math.round(x - left), y: Math.round(y - top) });
  return {
    points: new Map([...points].map(([node, point]) => [node, framed(point)])),
    edges: edges.map(({ edge, emphasis }) => ({
      edge,
      emphasis,
      bow: bows.get(edge)!,
      labelAt: labels.has(edge) ? framed(labels.get(edge)!) : undefined,
    })),
    halfWidthOf,
    width,
    height,
    note,
  };
}

/** Longer edges leave room for labels, and for arrows. */
function spacingFor(edges: Edge[], directed = false): number {
  const widest = edges.reduce((most, edge) => Math.max(most, labelWidth(edge)), 0);
  if (widest === 0) return directed ? 14 : 0;
  return Math.min(Math.max(34, widest + 10), 100);
}

function frameAround(boxes: Box[], note?: string) {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
    [top, bottom] = [Math.min(top, y - height / 2), Math.max(bottom, y + height / 2)];
  }
  const span = Math.max(0, right - left);
  // A part keeps to one width, so that it is not blown up when it has few nodes.
  const width = Math.max(
    Math.round(Math.max(span, 24) + 2 * MARGIN),
    note && boxes.length > 0 ? 360 : 7 * (note?.length ?? 0),
  );
  const height = Math.max(Math.round(bottom - top + 2 * MARGIN), 0) + (note ? 18 : 0);
  return { left: left - (width - span) / 2, top: top - MARGIN, width, height };
}

function noteFor({ size, edges }: GraphScene, nodesDrawn: number, edgesDrawn: number) {
  if (size === 0) return 'no nodes';
  if (nodesDrawn < size)
    return `part of ${counted(size, 'node')}, ${counted(edges.length, 'edge')}`;
  if (edgesDrawn < edges.length)
    return `${numeral(edgesDrawn)} of ${counted(edges.length, 'edge')} are drawn`;
  return undefined;
}

function asTree(isLeft: (boolean | null)[], links: Link[], halfWidths: number[]): Point[] {
  if (isLeft.length === 0) return [];
  // A node hangs from its first link. Others to it, or back to the root, move nothing.
  const branches = links.filter(
    (link) => link.target > 0 && link === links.find(({ target }) => target === link.target),
  );
  // An only child gets an unseen sibling, which keeps it on its own side.
  const UNSEEN = -1;
  function children(node: number): number[] {
    const own = branches.filter(({ source }) => source === node).map(({ target }) => target);
    if (own.length !== 1 || isLeft[own[0]] === null) return own;
    return isLeft[own[0]] ? [own[0], UNSEEN] : [UNSEEN, own[0]];
  }
  const gap = isLeft.length > ROOMY_TREE ? 3 : 12;
  const points: Point[] = [];
  const laid = tree<number>()
    .nodeSize([1, branches.length < links.length ? 54 : 36])
    .separation((a, b) => (halfWidths[a.data] ?? 12) + (halfWidths[b.data] ?? 12) + gap)(
    hierarchy(0, children),
  );
  for (const { data, x, y } of laid) if (data !== UNSEEN) points[data] = { x, y };
  return points;
}
