/** The shape of a parameter, from its type and what the limits say of it alone. */
import { Refusal } from '../../base/fault.ts';
import { clip } from '../../base/text.ts';
import {
  anything,
  boolean,
  chain,
  character,
  float,
  grid,
  int,
  int32,
  int64,
  list,
  loopIndex,
  network,
  nodeOfTree,
  type Range,
  type Shape,
  text,
  tree,
} from '../../problem/shapes/shape.ts';
import { fitsIn } from '../../problem/shapes/static-type.ts';
import type { Bounds } from './bounds.ts';
import type { Rule } from './rules.ts';
import { indicesOf, keyOf, lengthOf, type Place, within } from './terms.ts';

const TYPES =
  'int, long, float, boolean, string, char, ListNode, TreeNode, or any of those followed by []';

const MOST = Number.MAX_SAFE_INTEGER;

/** A row that is no longer than this may have a limit for each of its places. */
const MOST_FIELDS = 8;

const safe = (range: Range): Range =>
  range.map((end) => Math.max(-MOST, Math.min(end, MOST))) as [number, number];

/** All that are said to be equal to the place, itself too. */
function equalTo(place: Place, rules: Rule[]): Place[] {
  const found = new Map([[keyOf(place), place]]);
  for (const key of found.keys()) {
    for (const rule of rules) {
      if (rule.kind !== 'compare' || rule.relation !== '==') continue;
      const sides = [rule.left, rule.right].filter((side) => side.kind === 'place');
      if (sides.some((side) => keyOf(side) === key))
        for (const side of sides) found.set(keyOf(side), side);
    }
  }
  return [...found.values()];
}

/** The range of a number, or of all the numbers in its row where each has a limit of its own. */
export function hull(place: Place, bounds: Bounds): Range {
  const row = { ...place, steps: place.steps.slice(0, -1) };
  const [, count] = bounds(lengthOf(row));
  if (place.steps.length === 0 || count < 1 || count > MOST_FIELDS) return bounds(place);
  const fields = Array.from({ length: count }, (_, at) => bounds(within(row, at)));
  return [Math.min(...fields.map(([least]) => least)), Math.max(...fields.map(([, most]) => most))];
}

export function shapeOf(type: string, place: Place, rules: Rule[], bounds: Bounds): Shape {
  const item = within(place, 'any');
  const [range, length] = [safe(hull(place, bounds)), safe(bounds(lengthOf(place)))];
  const about = (one: Place) =>
    rules.filter((rule) => rule.kind !== 'compare' && keyOf(rule.place) === keyOf(one));

  if (type.endsWith('[][]') && !type.endsWith('[][][]') && length[0] > 0) {
    const widths = equalTo(lengthOf(item), rules);
    const columns = safe(bounds(lengthOf(item)));
    if (columns[0] < columns[1] && widths.some((width) => indicesOf(width).length === 0)) {
      const cell = shapeOf(type.slice(0, -4), within(item, 'other'), rules, bounds);
      const square = widths.some((width) => keyOf(width) === keyOf(lengthOf(place)));
      return grid(cell, { rows: length, columns, square });
    }
  }
  if (type.endsWith('[]')) {
    const isDistinct =
      !type.endsWith('[][]') && about(item).some(({ kind }) => kind === 'distinct');
    const shape = shapeOf(type.slice(0, -2), item, rules, bounds);
    return list(shape, length, isDistinct ? { distinct: true } : undefined);
  }
  const alphabet = about(place).find((rule) => rule.kind === 'alphabet')?.alphabet;
  const value = int(...safe(bounds(item)));
  const isLong = hull(place, bounds).some((end) => Number.isFinite(end) && !fitsIn('int32', end));
  const shapes: Record<string, Shape> = {
    // The range stops at 2⁵³, where a limit of 10¹⁸ would look like none.
    int: (isLong ? int64 : int)(...range),
    long: int64(...range),
    float: float(...range),
    boolean: boolean(),
    string: text(alphabet, length),
    char: character(alphabet),
    ListNode: chain(value, length),
    TreeNode: { ...tree(value, length), mayShare: true },
    count: int32(),
    node: nodeOfTree(),
    cycle: loopIndex(MOST),
    Graph: network([0, MOST]),
    any: anything(),
  };
  if (!Object.hasOwn(shapes, type))
    throw new Refusal(`"${clip(type, 30)}" is not a type. Use ${TYPES}.`);
  return shapes[type];
}
