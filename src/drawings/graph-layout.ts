import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { GraphScene } from '../../judge/scene.ts';
import { times } from '../../judge/sequences.ts';

const MARGIN = 16;
const CACHE_SIZE = 50;

export interface Layout {
  points: { x: number; y: number }[];
  width: number;
  height: number;
}

const layouts = new Map<string, Layout>();

/** The same graph always gets the same layout, so the steps of a walk line up. */
export function layOut({ size, edges }: GraphScene): Layout {
  const key = `${size} ${edges.join(' ')}`;
  if (!layouts.has(key)) {
    if (layouts.size >= CACHE_SIZE) layouts.clear();
    layouts.set(key, simulate(size, edges));
  }
  return layouts.get(key)!;
}

function simulate(size: number, edges: GraphScene['edges']): Layout {
  const nodes = times(size, () => ({}) as { x: number; y: number });
  const links = edges.map(([source, target]) => ({ source, target }));
  const density = edges.length / size;
  forceSimulation(nodes)
    .force('link', forceLink(links).distance(Math.min(110, 30 + 12 * density)))
    .force('charge', forceManyBody().strength(-130))
    .force('collide', forceCollide(17))
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.04))
    .stop()
    .tick(300);

  const turned = layFlat(nodes);
  const [xs, ys] = [turned.map(({ x }) => x), turned.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return {
    points: turned.map(({ x, y }) => ({ x: Math.round(x - left), y: Math.round(y - top) })),
    width: Math.round(Math.max(...xs) + MARGIN - left),
    height: Math.round(Math.max(...ys) + MARGIN - top),
  };
}

/** Turns the drawing so that its two farthest nodes are level, the lower number on the left. */
function layFlat(points: Layout['points']): Layout['points'] {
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
