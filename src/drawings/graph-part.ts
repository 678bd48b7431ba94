/** Which nodes and edges of a graph are drawn. */
import { indices, times } from '../../judge/base/sequences.ts';
import type { Edge, GraphScene } from '../../judge/problem/scene.ts';

/** A graph of more nodes than this is drawn in part. */
const WHOLE = 100;
const PART = { nodes: 24, treeNodes: 15 };
/** Past these, edges lose their labels, and then are left out, unless they matter to the step. */
const EDGES = { labelled: 40, drawn: 200 };

export type Emphasis = 'taken' | 'plain' | 'faint';

/** The node whose moves are being tried. */
const focusOf = ({ move, current }: GraphScene): number | undefined => move?.[0] ?? current;

export function nodesToDraw(scene: GraphScene): number[] {
  const { size, edges, isLeft, move } = scene;
  if (size <= WHOLE) return indices(size);
  const most = isLeft ? PART.treeNodes : PART.nodes;
  const around = times(size, (): number[] => []);
  for (const [a, b] of edges) {
    around[a].push(b);
    around[b].push(a);
  }
  const focus = focusOf(scene) ?? 0;
  // Too many neighbours come a page at a time, so that the picture stands still for a while.
  const page = Math.floor(Math.max(0, around[focus].indexOf(move?.[1] ?? -1)) / (most - 1));
  const near = new Set([focus, ...around[focus].slice(page * (most - 1), (page + 1) * (most - 1))]);
  for (const node of near) for (const other of around[node]) if (near.size < most) near.add(other);
  return [...near].sort((a, b) => a - b);
}

/** Of `edges`, those to draw, with the ones that matter to this step last, and so on top. */
export function edgesToDraw(
  scene: GraphScene,
  edges: Edge[],
): { edge: Edge; emphasis: Emphasis }[] {
  const { trail = [], move, directed } = scene;
  const focus = focusOf(scene);
  const steps = new Set(trail.slice(1).map((to, i) => `${trail[i]} ${to}`));
  if (move) steps.add(`${move[0]} ${move[1]}`);
  const tone = move?.[2]?.tone;

  function emphasisOf([a, b, look]: Edge): Emphasis {
    const isStep = steps.has(`${a} ${b}`) || (!directed && steps.has(`${b} ${a}`));
    if (isStep && (!tone || tone === look?.tone)) return 'taken';
    const leavesFocus = trail.length < 2 && (a === focus || (!directed && b === focus));
    // A tree's edges never cross, so they make no crowd.
    return leavesFocus || scene.isLeft || edges.length <= EDGES.labelled ? 'plain' : 'faint';
  }

  const all = edges.map((edge) => ({ edge, emphasis: emphasisOf(edge) }));
  const [faint, plain, taken] = ['faint', 'plain', 'taken'].map((wanted) =>
    all.filter(({ emphasis }) => emphasis === wanted),
  );
  // An even sample, which is the same at every step.
  const stride = Math.ceil(edges.length / EDGES.drawn);
  const sample = new Set(edges.filter((_edge, index) => index % stride === 0));
  return [...faint.filter(({ edge }) => sample.has(edge)), ...plain, ...taken];
}
