import type { Json } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import { times } from '../../base/sequences.ts';
import { checkShapes } from '../../problem/arguments.ts';
import { type Calling, fieldsOf } from '../../problem/calling.ts';
import type { Problem } from '../../problem/problem.ts';
import { type Graph, graphFromEdges } from '../../problem/shapes/graph.ts';
import type { Shape } from '../../problem/shapes/shape.ts';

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

const MOST_CLICKED = { cells: 400, values: 20 };

/** What a cell may hold. Of a wide range, the ten least. */
function valuesOf(cell: Shape): Json[] {
  if (cell.kind === 'text') return [...(cell.alphabet ?? '')];
  if (cell.kind !== 'int') return [];
  const [least, most] = cell.range;
  return times(most - least < MOST_CLICKED.values ? most - least + 1 : 10, (i) => least + i);
}

/** The case's grid, if it has one that can be edited a cell at a time. */
export function editableGrid(calling: Calling, args: Json[]) {
  const shapes = Object.values(fieldsOf(calling));
  const at = shapes.findIndex(({ kind }) => kind === 'grid');
  const shape = shapes[at];
  if (shape?.kind !== 'grid' || shape.distinct) return undefined;
  const rows = (args[at] as Json[][]).map((row) => [...row]);
  const values = valuesOf(shape.cell);
  if (values.length < 2 || rows.flat().length > MOST_CLICKED.cells) return undefined;
  return {
    rows,
    /** The case with each other value in that cell, starting from the next. */
    changesAt(r: number, c: number): Json[][] {
      const now = values.indexOf(rows[r][c]);
      return [...values.slice(now + 1), ...values.slice(0, Math.max(0, now))].map((value) => {
        const edited = rows.with(r, rows[r].with(c, value));
        return args.with(at, shape.textRows ? edited.map((row) => row.join('')) : edited);
      });
    },
  };
}
