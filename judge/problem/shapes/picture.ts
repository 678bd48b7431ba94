/** The drawings that shapes give, so that most problems need none of their own. */
import type { Json } from '../../base/json.ts';
import type { Edge, GraphScene, GridScene, IntervalsScene, RowScene, Scene } from '../scene.ts';
import type { LevelOrder } from './level-order.ts';
import type { Shape } from './shape.ts';

/**
 * What to point out in a value's drawing. Places are indices: of a grid in reading order, and of a
 * tree in level order, where a null takes none.
 */
export type Marks = Pick<RowScene, 'marked' | 'pointers' | 'spans' | 'look' | 'loop'> &
  Pick<GraphScene, 'current' | 'trail' | 'ringed'> &
  Pick<IntervalsScene, 'point'>;

/** A drawing of more would show little, and be costly to send and keep. */
export const MOST_ITEMS = 2000;
const MOST_ROWS = 6;

export const rowScene = (items: ArrayLike<Json>, marks?: Marks): RowScene => ({
  kind: 'row',
  items: Array.from(items, String),
  ...marks,
});

export const tableScene = (rows: Json[][], marks?: Marks): GridScene => ({
  kind: 'grid',
  width: rows[0].length,
  cells: rows.flat().map((value, place) => ({
    text: String(value),
    tone: marks?.marked?.includes(place) ? 'accent' : 'open',
  })),
  ...marks,
});

export function treeScene(root: LevelOrder, marks?: Marks): GraphScene {
  const slots = [...root.keys()].filter((slot) => root[slot] !== null);
  return {
    kind: 'graph',
    size: slots.length,
    edges: slots.map((slot, node): Edge => [(slot - 1) >> 1, node]).slice(1),
    names: slots.map((slot) => String(root[slot])),
    isLeft: slots.map((slot) => slot % 2 === 1),
    ...marks,
  };
}

/** One scene stands alone. Several get their names. */
export function stackScene(scenes: Record<string, Scene | undefined>): Scene | undefined {
  const parts = Object.entries(scenes).flatMap(([name, scene]) => (scene ? { name, scene } : []));
  return parts.length > 1 ? { kind: 'stack', parts } : parts[0]?.scene;
}

const networkScene = (lists: number[][], marks?: Marks): GraphScene => ({
  kind: 'graph',
  size: lists.length,
  edges: lists.flatMap((list, a) => list.filter((b) => a < b - 1).map((b): Edge => [a, b - 1])),
  names: lists.map((_, node) => String(node + 1)),
  ...marks,
});

/** Nothing for a lone number, or a value that is too large. */
export function pictureOf(
  shape: Shape,
  value: Json,
  name: string,
  marks?: Marks,
): Scene | undefined {
  const items = value as Json[];
  if (!(items?.length <= MOST_ITEMS)) return undefined;
  switch (shape.kind) {
    case 'text':
      return rowScene(items, marks);
    case 'chain':
      return rowScene(items, { look: 'chain', ...marks });
    case 'tree':
      return treeScene(value as LevelOrder, marks);
    case 'grid': {
      const rows = (items as Json[][]).map((row) => [...row]);
      return rows.flat().length <= MOST_ITEMS ? tableScene(rows, marks) : undefined;
    }
    case 'list': {
      const { item } = shape;
      if (shape.as) return networkScene(value as number[][], marks);
      if (item.kind === 'int') return rowScene(items, marks);
      if (item.kind === 'text')
        return rowScene(
          items.map((word) => word || '""'),
          marks,
        );
      if (item.kind === 'tuple' && Object.keys(item.fields).join() === 'start,end')
        return { kind: 'intervals', intervals: value as number[][], ...marks };
      if (item.kind !== 'chain' || items.length > MOST_ROWS) return undefined;
      return stackScene(
        Object.fromEntries(items.map((one, at) => [`${name}[${at}]`, pictureOf(item, one, name)])),
      );
    }
  }
}
