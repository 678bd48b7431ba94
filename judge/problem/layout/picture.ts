/** The drawing that a layout gives. Positions and nodes are shown from 1, but marks count from 0 as everywhere. */
import { times } from '../../base/sequences.ts';
import type { Edge, GraphScene, Scene } from '../scene.ts';
import { type Marks, MOST_ITEMS, rowScene, tableScene } from '../shapes/picture.ts';
import {
  type Layout,
  type ListPart,
  type Part,
  partsFor,
  type RowsPart,
  type Token,
  type Values,
} from './layout.ts';
import { edgesOf, endsOf } from './tree.ts';

const MOST_NODES = 60;

function graphScene(
  part: ListPart | RowsPart,
  values: Values,
  size: number,
  marks?: Marks,
): GraphScene | undefined {
  const edges = edgesOf(part, values);
  if (size > MOST_NODES || edges.length > 3 * MOST_NODES) return undefined;
  const weight = part.kind === 'rows' ? part.parts[2] : undefined;
  const lookAt = (at: number) =>
    weight?.kind === 'one'
      ? { label: String((values[part.name] as Values[])[at][weight.name]) }
      : {};
  return {
    kind: 'graph',
    size,
    edges: edges.map(([from, to], at): Edge => [from - 1, to - 1, lookAt(at)]),
    names: times(size, (node) => String(node + 1)),
    ...marks,
  };
}

function rowsScene(
  layout: Layout,
  part: RowsPart,
  values: Values,
  marks?: Marks,
): Scene | undefined {
  const rows = values[part.name] as Values[];
  const names = endsOf(part);
  const [first, second] = names.map((name) => layout.fields[name]);
  if (first?.shape.kind === 'text' && first.max.name && !second) {
    const cells = rows.length * Number(values[first.max.name]);
    if (cells === 0 || cells > MOST_ITEMS) return undefined;
    return tableScene(
      rows.map((row) => [...(row[names[0]] as string)]),
      marks,
    );
  }
  if (part.name === layout.graph?.edges) {
    const scene = graphScene(part, values, Number(values[first.max.name!]), marks);
    return scene && { ...scene, directed: layout.graph.directed };
  }
}

/** By name: lists, words, grids and graphs. Of several tests it draws the last. */
export function picturesOf(
  layout: Layout,
  values: Values,
  marks: Record<string, Marks> = {},
  parts: Part[] = layout.parts,
): Record<string, Scene | undefined> {
  const scenes: Record<string, Scene | undefined> = {};
  for (const part of partsFor(parts, values)) {
    if (part.kind === 'break' || part.kind === 'tagged') continue;
    const { name } = part;
    const items = values[name] as Token[];
    if (part.kind !== 'one' && name === layout.tree) {
      scenes[name] = graphScene(part, values, items.length + 1, marks[name]);
    } else if (part.kind === 'rows') {
      const last = name === layout.answers?.each && (values[name] as Values[]).at(-1);
      if (last) Object.assign(scenes, picturesOf(layout, last, marks, part.parts));
      else scenes[name] = rowsScene(layout, part, values, marks[name]);
    } else if (
      (part.kind === 'list' || layout.fields[name].shape.kind === 'text') &&
      items.length <= MOST_ITEMS
    ) {
      const first = part.kind === 'list' ? part.first : 1;
      scenes[name] = { ...rowScene(Array.from(items, String), marks[name]), first };
    }
  }
  return scenes;
}
