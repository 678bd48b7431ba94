/** Random values of a shape: the ordinary cases of a problem, and all of one that has no generator. */
import type { Json } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import { indices, times } from '../../base/sequences.ts';
import { type Calling, type Signature } from '../calling.ts';
import { graphFromEdges } from './graph.ts';
import { type Branch, levelOrderOf } from './level-order.ts';
import { LETTERS, type Range, type Shape, type TextShape } from './shape.ts';

/** How far from the simplest a value may be. */
export interface Scale {
  /** The most items in all, where the limits allow so few. */
  items: number;
  /** The most different numbers or letters. Few make for ties and repeats. */
  variety: number;
  /** Puts numbers and letters at the ends of their limits: all at one, or each at or next to either. */
  edge?: 'least' | 'most' | 'mixed';
}

export function sampleInt([min, max]: Range, random: Random, { variety, edge }: Scale): number {
  if (edge === 'mixed')
    return Math.max(min, Math.min(max, random.pick([min, min + 1, -1, 0, 1, max - 1, max])));
  if (edge) return edge === 'least' ? min : max;
  // Limits that were never given are not ones to touch.
  const [least, most] = [Math.max(min, -1e15), Math.min(max, 1e15)];
  if (variety > 100 && most - least < 1e15 && random.chance(0.05))
    return random.pick([least, most]);
  const simplest = Math.min(Math.max(0, least), most);
  const reach = most - least < 1e15 ? variety : Math.min(variety, 1000);
  return random.int(Math.max(least, simplest - reach), Math.min(most, simplest + reach));
}

export function sampleCount([min, max]: Range, random: Random, items: number): number {
  const most = Math.max(min, Math.min(max, Math.floor(items), max > 1e15 ? 1000 : Infinity));
  return random.int(items > 100 ? Math.max(min, Math.floor(most * 0.8)) : min, most);
}

export function sampleText({ alphabet, length }: TextShape, random: Random, scale: Scale): string {
  const all = alphabet ?? LETTERS;
  const letters = scale.edge
    ? { least: all[0], most: all.at(-1)!, mixed: all[0] + all.at(-1) }[scale.edge]
    : all.slice(0, all.length <= 8 ? undefined : scale.variety + 1);
  return times(sampleCount(length, random, scale.items), () => random.pick(letters)).join('');
}

/** A random tree, which keeps it connected, and some more edges. */
function sampleGraph(size: number, random: Random): Json {
  const nodes = random.shuffle(indices(size));
  const spanning = nodes.slice(1).map((node, at) => [node, nodes[random.int(0, at)]]);
  const more = times(random.int(0, size), () => [random.pick(nodes), random.pick(nodes)]);
  return graphFromEdges(size, [...spanning, ...more]);
}

function sampleTree(values: number[], random: Random): Json {
  const [root, ...rest] = values.map((val): Branch => ({ val, left: null, right: null }));
  const slots = root
    ? ([
        [root, 'left'],
        [root, 'right'],
      ] as [Branch, 'left' | 'right'][])
    : [];
  const isDeep = random.chance(0.3);
  for (const node of rest) {
    const [[parent, side]] = slots.splice(
      isDeep ? slots.length - random.int(1, 2) : random.int(0, slots.length - 1),
      1,
    );
    parent[side] = node;
    slots.push([node, 'left'], [node, 'right']);
  }
  return levelOrderOf(root ?? null);
}

export function sample(shape: Shape, random: Random, scale: Scale): Json {
  const { items, variety } = scale;
  const many = (item: Shape, count: number) =>
    times(count, () =>
      sample(item, random, { ...scale, items: Math.max(4, items / Math.max(1, count)) }),
    );
  switch (shape.kind) {
    case 'int':
      return sampleInt(shape.range, random, scale);
    case 'float':
      return (
        sampleInt([Math.ceil(shape.range[0] * 4), Math.floor(shape.range[1] * 4)], random, {
          ...scale,
          variety: 4 * variety,
        }) / 4
      );
    case 'boolean':
      return random.chance(0.5);
    case 'text':
      return sampleText(shape, random, scale);
    case 'choice':
      return random.pick(shape.words);
    case 'nullable':
      return random.chance(0.2) ? null : sample(shape.value, random, scale);
    case 'tuple':
      return Object.values(shape.fields).map((field) => sample(field, random, scale));
    case 'graph':
      return sampleGraph(sampleCount(shape.nodes, random, items), random);
    case 'list': {
      const isNested = /^(list|text)$/.test(shape.item.kind);
      const values = many(
        shape.item,
        sampleCount(shape.length, random, isNested ? Math.max(4, Math.sqrt(items)) : items),
      );
      return shape.distinct ? [...new Set(values)] : values;
    }
    case 'grid': {
      const [rows, columns] = [shape.rows, shape.columns].map((range) =>
        sampleCount(range, random, Math.max(4, Math.sqrt(items))),
      );
      const cells = times(rows, () => many(shape.cell, shape.square ? rows : columns));
      return shape.textRows ? cells.map((row) => row.join('')) : cells;
    }
    case 'chain':
      return many(shape.value, sampleCount(shape.nodes, random, items));
    case 'tree':
      return sampleTree(
        many(shape.value, sampleCount(shape.nodes, random, items)) as number[],
        random,
      );
    default:
      throw new Error(`No value can be made up for the shape "${shape.kind}".`);
  }
}

/** They keep to the shapes, but may break a limit that joins two of them. */
export function sampleArgs(
  calling: Exclude<Calling, { kind: 'stdio' }>,
  random: Random,
  scale: Scale,
): Json[] {
  const argsOf = ({ params }: Signature, items: number) =>
    Object.values(params).map((shape) => sample(shape, random, { ...scale, items }));
  if (calling.kind === 'function') return argsOf(calling, scale.items);
  const names = times(sampleCount(calling.calls, random, scale.items), () =>
    random.pick(Object.keys(calling.methods)),
  );
  return [
    [calling.name, ...names],
    [argsOf(calling, scale.items), ...names.map((name) => argsOf(calling.methods[name], 4))],
  ];
}
