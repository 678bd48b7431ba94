/** The places in a case that hold a value, so that it can be changed where it stands. */
import type { Json } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import type { Calling } from '../../problem/calling.ts';
import type { Operations } from '../../problem/operations.ts';
import {
  type FloatShape,
  type IntShape,
  type Shape,
  text,
  type TextShape,
} from '../../problem/shapes/shape.ts';

export interface Slot<Kind extends Shape = Shape, Value extends Json = Json> {
  shape: Kind;
  /** The parameter that it is in. The calls of a class count as one. */
  param: number;
  /** It is a parameter of its own, such as a target or a count. */
  isWhole: boolean;
  value: Value;
  set(value: Json): void;
}

export type NumberSlot = Slot<IntShape | FloatShape, number>;
export type TextSlot = Slot<TextShape, string>;

/** The shape of what stands at an index of a container. */
function shapeAt(shape: Shape, index: number): Shape | undefined {
  switch (shape.kind) {
    case 'list':
      return shape.as ? undefined : shape.item;
    case 'tuple':
      return Object.values(shape.fields)[index];
    case 'chain':
    case 'tree':
      return shape.value;
    case 'grid':
      return shape.textRows
        ? text((shape.cell as TextShape).alphabet, shape.columns)
        : { kind: 'list', item: shape.cell, length: shape.columns };
  }
}

/** Containers come before what they hold. Setting a slot changes `args`. */
export function slotsOf(calling: Exclude<Calling, { kind: 'stdio' }>, args: Json[]): Slot[] {
  const slots: Slot[] = [];
  function add(given: Shape, holder: Json[], at: number, param: number): void {
    const [shape, value] = [given.kind === 'nullable' ? given.value : given, holder[at]];
    if (value === null) return;
    const set = (changed: Json) => void (holder[at] = changed === 0 ? 0 : changed);
    slots.push({ shape, param, isWhole: holder === args, value, set });
    if (!Array.isArray(value)) return;
    for (let index = 0; index < value.length; index++) {
      const inner = shapeAt(shape, index);
      if (inner) add(inner, value, index, param);
    }
  }
  if (calling.kind === 'function') {
    Object.values(calling.params).forEach((shape, at) => add(shape, args, at, at));
    return slots;
  }
  const [names, lists] = args as Operations;
  names.forEach((name, call) =>
    Object.values((call === 0 ? calling : calling.methods[name]).params).forEach((shape, at) =>
      add(shape, lists[call], at, 0),
    ),
  );
  return slots;
}

export const isNumber = (slot: Slot): slot is NumberSlot =>
  slot.shape.kind === 'int' || slot.shape.kind === 'float';

export const isText = (slot: Slot): slot is TextSlot => slot.shape.kind === 'text';

export const distinctValues = <Value extends Json>(slots: Slot<Shape, Value>[]): Value[] => [
  ...new Set(slots.map(({ value }) => value)),
];

export function change<Value extends Json>(
  slots: Slot<Shape, Value>[],
  to: (value: Value) => Value,
): void {
  for (const slot of slots) slot.set(to(slot.value));
}

/** Each parameter is as likely as any other, however many slots it has. */
export function anySlot<S extends Slot>(random: Random, slots: S[]): S {
  const param = random.pick([...new Set(slots.map((slot) => slot.param))]);
  return random.pick(slots.filter((slot) => slot.param === param));
}
