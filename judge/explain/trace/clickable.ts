/** Lays a case's grid or list of edges out as buttons, each of which changes it. */
import type { Json } from '../../base/json.ts';
import { times } from '../../base/sequences.ts';
import { type Calling, fieldsOf } from '../../problem/calling.ts';
import type { Shape } from '../../problem/shapes/shape.ts';

export interface Clickable {
  hint: string;
  rows: {
    text: string;
    label: string;
    isOn?: boolean;
    /** Cases that a click may give, best first. Some may break the problem's rules. */
    changes(): Json[][];
  }[][];
}

const MOST_CLICKED = { cells: 400, values: 20, nodes: 8 };

/** What a cell may hold. Of a wide range, the ten least. */
function valuesOf(cell: Shape): Json[] {
  if (cell.kind === 'text') return [...(cell.alphabet ?? '')];
  if (cell.kind !== 'int') return [];
  const [least, most] = cell.range;
  return times(most - least < MOST_CLICKED.values ? most - least + 1 : 10, (i) => least + i);
}

function cellsOf(shape: Shape, args: Json[], at: number): Clickable | undefined {
  if (shape.kind !== 'grid' || shape.distinct) return undefined;
  const rows = (args[at] as Json[][]).map((row) => [...row]);
  const values = valuesOf(shape.cell);
  if (values.length < 2 || rows.flat().length > MOST_CLICKED.cells) return undefined;
  const cellAt = (now: Json, r: number, c: number) => ({
    text: `${now}`,
    label: `Row ${r}, column ${c}: ${now}`,
    changes() {
      const place = values.indexOf(now);
      return [...values.slice(place + 1), ...values.slice(0, Math.max(0, place))].map((value) => {
        const edited = rows.with(r, rows[r].with(c, value));
        return args.with(at, shape.textRows ? edited.map((row) => row.join('')) : edited);
      });
    },
  });
  return {
    hint: 'Click a cell to give it its next value.',
    rows: rows.map((row, r) => row.map((now, c) => cellAt(now, r, c))),
  };
}

const ENDS_OF_AN_EDGE = ['from,to', 'a,b'];

function edgesOf(shape: Shape, args: Json[], at: number, name: string): Clickable | undefined {
  if (shape.kind !== 'list' || shape.item.kind !== 'tuple') return undefined;
  const [node, , ...weights] = Object.values(shape.item.fields);
  const ends = Object.keys(shape.item.fields).slice(0, 2).join();
  if (node.kind !== 'int' || !ENDS_OF_AN_EDGE.includes(ends)) return undefined;

  const edges = args[at] as number[][];
  const [first] = node.range;
  // The first number among the arguments counts the nodes.
  const count = args.find((value) => typeof value === 'number')!;
  if (count > MOST_CLICKED.nodes) return undefined;
  const edgeAt = (a: number, b: number) => {
    const others = edges.filter((edge) => edge[0] !== a || edge[1] !== b);
    const isOn = others.length < edges.length;
    const toggled = isOn ? others : [...edges, [a, b, ...weights.map(() => 1)]];
    return {
      text: `${a},${b}`,
      label: `${name}: ${a},${b}`,
      isOn,
      changes: () => [args.with(at, toggled)],
    };
  };
  return {
    hint: `Click a pair to add it to ${name}, or to take it out.`,
    rows: times(count, (a) => times(count, (b) => edgeAt(first + a, first + b))),
  };
}

export const clickablesOf = (calling: Calling, args: Json[]): Clickable[] =>
  Object.entries(fieldsOf(calling)).flatMap(
    ([name, shape], at) => cellsOf(shape, args, at) ?? edgesOf(shape, args, at, name) ?? [],
  );
