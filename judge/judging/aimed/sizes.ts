/** Brings a case to a size: a large one by cutting it, and a small one by padding it. */
import type { Json } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import { times } from '../../base/sequences.ts';
import type { ClassCalling } from '../../problem/calling.ts';
import type { Operations } from '../../problem/operations.ts';
import type { Graph } from '../../problem/shapes/graph.ts';
import {
  type Branch,
  branchesOf,
  type LevelOrder,
  levelOrderOf,
} from '../../problem/shapes/level-order.ts';
import { LETTERS, list, type Range, type Shape, shapesIn } from '../../problem/shapes/shape.ts';

export interface Resizing {
  random: Random;
  /** The size that is wanted of something that has this one. */
  sizeFor(size: number): number;
  /** Where padding goes, from 0 for the front to 1 for the back. */
  place: number;
  /** Copies of an item that is there, copies of one that is not, or new items that all differ. */
  padding: 'copies' | 'filler' | 'strangers';
}

const numbersIn = (value: Json): number[] =>
  Array.isArray(value) ? value.flatMap(numbersIn) : typeof value === 'number' ? [value] : [];

/** The item that is `count` steps on from this one. */
function steppedOn(shape: Shape, item: Json, count: number): Json {
  if (typeof item === 'number') return item + count;
  if (typeof item === 'string' && shape.kind === 'text') {
    const alphabet = shape.alphabet ?? LETTERS;
    let carry = Math.abs(count);
    const letters = [...item.padEnd(Math.min(4, shape.length[1]), alphabet[0])];
    const counted = letters.map((letter) => {
      carry += Math.max(0, alphabet.indexOf(letter));
      const digit = alphabet[carry % alphabet.length];
      carry = Math.floor(carry / alphabet.length);
      return digit;
    });
    return counted.join('');
  }
  return Array.isArray(item) ? item.map((inner) => steppedOn(shape, inner, count)) : item;
}

/** The range of the numbers in an item. */
function rangeIn(shape: Shape): Range {
  const inner = shapesIn(shape).flatMap((one) => ('range' in one ? [one.range] : []));
  return inner[0] ?? [0, 0];
}

/** Items like `model` that all differ. Their numbers lie beyond all others, and at either end keep a list in order. */
function strangers(shape: Shape, items: Json[], model: Json, count: number, how: Resizing): Json[] {
  const own = numbersIn(model);
  if (own.length === 0) return times(count, (i) => steppedOn(shape, model, i + 1));
  const all = numbersIn(items).sort((a, b) => a - b);
  const [least, most] = [Math.min(...own), Math.max(...own)];
  const stride = 1 + most - least;
  const [min, max] = rangeIn(shape);
  const room = { below: all[0] - min - count * stride, above: max - all.at(-1)! - count * stride };
  const isBelow = room.below >= 0 && (room.above < 0 || how.place < 1);
  // With a gap, they add up to nothing that the others do.
  const gap = Math.max(
    0,
    Math.min(isBelow ? room.below : room.above, 2 * (all.at(-1)! - all[0]) + 100),
  );
  const first = isBelow ? all[0] - gap - count * stride : all.at(-1)! + gap + 1;
  return times(count, (i) => steppedOn(shape, model, first - least + i * stride));
}

function resizedItems<T extends Json>(shape: Shape, items: T[], size: number, how: Resizing): T[] {
  const { random, place, padding } = how;
  if (size <= items.length || items.length === 0) {
    const start = Math.round(place) * (items.length - size);
    return items.slice(start, start + size);
  }
  const [at, count] = [Math.round(place * items.length), size - items.length];
  const beside = random.chance(0.7) ? items[Math.max(0, at - 1)] : random.pick(items);
  const added =
    padding === 'strangers'
      ? strangers(shape, items, beside, count, how)
      : Array(count).fill(
          padding === 'copies' ? beside : strangers(shape, items, beside, 1, how)[0],
        );
  return [...items.slice(0, at), ...added, ...items.slice(at)];
}

/** Padding is a spine above the root, which keeps a search tree one if its values vary. */
function resizedTree(order: LevelOrder, how: Resizing): LevelOrder {
  const branches = branchesOf(order);
  const size = how.sizeFor(branches.length);
  if (branches.length === 0) return order;
  if (size <= branches.length) {
    let left = size;
    return levelOrderOf(
      branchesOf(order.map((value) => (value !== null && left-- > 0 ? value : null)))[0] ?? null,
    );
  }
  const values = branches.map(({ val }) => val).sort((a, b) => a - b);
  const [side, step] = how.place < 0.5 ? (['left', 1] as const) : (['right', -1] as const);
  let root: Branch = branches[0];
  for (let i = 1; i <= size - branches.length; i++) {
    const val = values.at(step > 0 ? -1 : 0)! + (how.padding === 'strangers' ? step * i : 0);
    root = { val, left: null, right: null, [side]: root };
  }
  return levelOrderOf(root);
}

/** Padding is a path that hangs from the last node. `first` is the number of the first. */
function resizedGraph(lists: Graph, first: number, how: Resizing): Graph {
  const size = how.sizeFor(lists.length);
  const path = (node: number) =>
    [node >= lists.length && node - 1, node >= lists.length - 1 && node + 1].filter(
      (other) => other !== false,
    );
  return times(size, (node) =>
    [...(lists[node] ?? []), ...path(node).map((other) => other + first)].filter(
      (other) => other >= first && other < size + first,
    ),
  );
}

/** Copies of a row or a column keep what is joined to what. */
function resizedGrid(rows: Json[], shape: Shape & { kind: 'grid' }, how: Resizing): Json[] {
  const { random, sizeFor } = how;
  const cells = rows.map((row) => [...(row as Json[])]);
  const [height, width] = [cells.length, cells[0].length];
  const side = Math.ceil(Math.sqrt(sizeFor(0)));
  const fitting = [
    [sizeFor(height), shape.square ? sizeFor(height) : width],
    [shape.square ? sizeFor(width) : height, sizeFor(width)],
    [sizeFor(height), sizeFor(width)],
    [side, side],
  ].filter(([r, c]) => r <= shape.rows[1] && c <= shape.columns[1] && r * c <= MOST_CELLS);
  if (fitting.length === 0) return rows;
  const [down, across] = random.pick(fitting).map((size, axis) =>
    resizedItems(
      shape,
      times([height, width][axis], (i) => i),
      size,
      { ...how, padding: 'copies' },
    ),
  );
  const resized = down.map((r) => across.map((c) => cells[r][c]));
  return shape.textRows ? resized.map((row) => row.join('')) : resized;
}

const MOST_CELLS = 20_000;

/** The sizes that a value of the shape may have, if it has one. A grid's is a side, or else its cells. */
export function sizesOf(shape: Shape): Range | undefined {
  switch (shape.kind) {
    case 'text':
    case 'list':
      return shape.length;
    case 'chain':
    case 'tree':
    case 'graph':
      return shape.nodes;
    case 'grid':
      return [1, Math.min(MOST_CELLS, shape.rows[1] * shape.columns[1])];
  }
}

export function resized(shape: Shape, value: Json, how: Resizing): Json {
  const items = value as Json[];
  switch (shape.kind) {
    case 'text': {
      const letters = [...(value as string)];
      const size = how.sizeFor(letters.length);
      // Text has too few letters to vary for long, so that padding is of one letter too, but of any.
      if (how.padding !== 'copies' && size > letters.length) {
        const padding = how.random.pick(shape.alphabet ?? LETTERS).repeat(size - letters.length);
        return letters.toSpliced(Math.round(how.place * letters.length), 0, padding).join('');
      }
      return resizedItems(shape, letters, size, how).join('');
    }
    case 'list':
      if (shape.as) return resizedGraph(value as Graph, 1, how);
      return resizedItems(shape.item, items, how.sizeFor(items.length), {
        ...how,
        padding: shape.distinct ? 'strangers' : how.padding,
      });
    case 'chain':
      return resized(list(shape.value), value, how);
    case 'tree':
      return resizedTree(value as LevelOrder, how);
    case 'graph':
      return resizedGraph(value as Graph, 0, how);
    case 'grid':
      return resizedGrid(items, shape, how);
    default:
      return value;
  }
}

/** Padding is more calls of one method. */
export function resizedCalls(
  calling: ClassCalling,
  [names, lists]: Operations,
  how: Resizing,
): Operations {
  const size = how.sizeFor(names.length - 1) + 1;
  if (size <= names.length || names.length < 2) return [names.slice(0, size), lists.slice(0, size)];
  const model = how.random.pick([1, how.random.int(1, names.length - 1)]);
  const shapes = Object.values(calling.methods[names[model]].params);
  const at = model + 1 + Math.floor(how.place * (names.length - 2 - model) + 0.5);
  const padded = <T>(items: T[], make: (i: number) => T) => [
    ...items.slice(0, Math.max(2, at)),
    ...times(size - names.length, make),
    ...items.slice(Math.max(2, at)),
  ];
  return [
    padded(names, () => names[model]),
    padded(lists, (i) =>
      lists[model].map((value, j) =>
        how.padding === 'strangers' ? steppedOn(shapes[j], value, i + 1) : value,
      ),
    ),
  ];
}
