import type { Json } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import { times } from '../../base/sequences.ts';
import { checkShapes } from '../../problem/arguments.ts';
import { type Calling, fieldsOf } from '../../problem/calling.ts';
import type { Problem } from '../../problem/problem.ts';
import { type Graph, graphFromEdges } from '../../problem/shapes/graph.ts';

/** Graphs that are made or edited by hand stay small enough to follow state by state. */
export const SMALL_GRAPH = { least: 2, most: 6 };

const SMALL_TEXT = 260;

export const takesOneGraph = (calling: Calling): boolean =>
  Object.values(fieldsOf(calling))
    .map(({ kind }) => kind)
    .join() === 'graph';

/** Why a hand-made graph is not allowed. With at most 6 nodes, none can have more than 5 edges. */
export function checkSmallGraph(calling: Calling, lists: Graph): string | undefined {
  const { least, most } = SMALL_GRAPH;
  if (lists.length < least || lists.length > most) return `Keep to ${least} to ${most} nodes.`;
  const alone = lists.findIndex((list) => list.length === 0);
  return alone >= 0
    ? `Node ${alone} would have no edge. Each needs at least one.`
    : checkShapes(calling, [lists]);
}

function smallGraph(random: Random): Graph {
  const size = random.int(SMALL_GRAPH.least, SMALL_GRAPH.most);
  const tree = times(size - 1, (i) => [random.int(0, i), i + 1]);
  const chords = times(random.int(0, size - 1), () => times(2, () => random.int(0, size - 1)));
  return graphFromEdges(size, [...tree, ...chords]).map((list) => list.sort((a, b) => a - b));
}

/** Inputs for the visualiser's Randomize, in random order. */
export async function smallInputs({ spec, oracle }: Problem, random: Random): Promise<Json[][]> {
  if (takesOneGraph(spec.calling)) return times(100, () => [smallGraph(random)]);
  const texts = [...((await oracle.generate?.(random.int(1, 1e6)))?.keys() ?? [])].sort(
    (a, b) => a.length - b.length,
  );
  const small = texts.filter((text, rank) => text.length <= SMALL_TEXT || rank < 20);
  // The very smallest have nothing to watch.
  return random.shuffle(small.slice(small.length >> 2)).map((text) => JSON.parse(text));
}
