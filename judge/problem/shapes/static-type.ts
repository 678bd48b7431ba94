/** A shape as a language with static types sees it. Signatures in such a language follow from this alone. */
import type { Json } from '../../base/json.ts';
import { checkEach, mismatch } from './kind.ts';
import {
  type IntShape,
  type IntType,
  isLimited,
  list,
  nodeClassOf,
  nullable,
  type Shape,
  text,
} from './shape.ts';

export type BaseType =
  | IntType
  | 'double'
  | 'boolean'
  | 'char'
  | 'string'
  | NonNullable<ReturnType<typeof nodeClassOf>>
  | 'any';

/** `depth` counts the lists around the base, so a grid of characters is `char` at depth 2. */
export interface StaticType {
  base: BaseType;
  depth: number;
  /** The whole value may be absent. Nodes always may, and do not say so. */
  isNullable?: true;
}

/** The upper end is not included. */
const SPANS: Record<IntType, [least: number, end: number]> = {
  int32: [-(2 ** 31), 2 ** 31],
  uint32: [0, 2 ** 32],
  int64: [-(2 ** 63), 2 ** 63],
};

export const fitsIn = (type: IntType, value: number): boolean =>
  value >= SPANS[type][0] && value < SPANS[type][1];

/** The type that is stated, or else the narrower one that holds the limits that there are. */
export const intTypeOf = ({ type, range }: IntShape): IntType =>
  type ?? (range.filter(isLimited).every((end) => fitsIn('int32', end)) ? 'int32' : 'int64');

const NUMBERS: BaseType[] = ['int32', 'uint32', 'int64', 'double'];

/** A tuple is passed as a list, so its fields need one type. */
function common(types: StaticType[]): StaticType {
  const [{ depth }] = types;
  const bases = [...new Set(types.map(({ base }) => base))];
  if (types.some((type) => type.depth !== depth)) return { base: 'any', depth: 0 };
  if (bases.length === 1) return types[0];
  if (!bases.every((base) => NUMBERS.includes(base))) return { base: 'any', depth };
  return { base: bases.includes('double') ? 'double' : 'int64', depth };
}

const listOf = ({ base, depth }: StaticType): StaticType => ({ base, depth: depth + 1 });

export function staticTypeOf(shape: Shape): StaticType {
  const plain = (base: BaseType): StaticType => ({ base, depth: 0 });
  const nodeClass = nodeClassOf(shape);
  if (nodeClass) return plain(nodeClass);
  switch (shape.kind) {
    case 'int':
      return plain(intTypeOf(shape));
    case 'float':
      return plain('double');
    case 'boolean':
      return plain('boolean');
    case 'text':
      return plain(shape.type ?? 'string');
    case 'choice':
      return plain('string');
    case 'list':
      return listOf(staticTypeOf(shape.item));
    case 'tuple':
      return listOf(common(Object.values(shape.fields).map(staticTypeOf)));
    case 'grid':
      return listOf(shape.textRows ? plain('string') : listOf(staticTypeOf(shape.cell)));
    case 'graph':
      return { base: 'int32', depth: 2 };
    case 'nullable':
      return { ...staticTypeOf(shape.value), isNullable: true };
    default:
      return plain('any');
  }
}

/** The first part of `value` that its type cannot hold, as a sentence. Limits are not looked at. */
export function checkType(shape: Shape, value: Json, name: string): string | undefined {
  const each = (shapeAt: (at: number) => Shape) =>
    Array.isArray(value)
      ? checkEach(value, (item, at) => checkType(shapeAt(at), item, `${name}[${at}]`))
      : mismatch(name, 'a list', value);
  const need = (holds: boolean) =>
    holds ? undefined : mismatch(name, `of the type ${staticTypeOf(shape).base}`, value);
  switch (shape.kind) {
    case 'int':
      if (!shape.type && !shape.range.every(isLimited))
        return `${name} is an integer of unknown width.`;
      return need(Number.isSafeInteger(value) && fitsIn(intTypeOf(shape), value as number));
    case 'float':
      return need(typeof value === 'number');
    case 'boolean':
      return need(typeof value === 'boolean');
    case 'text':
      return need(typeof value === 'string' && (shape.type !== 'char' || value.length === 1));
    case 'choice':
      return need(typeof value === 'string');
    case 'list':
      return each(() => shape.item);
    case 'tuple':
      return each((at) => Object.values(shape.fields)[at]);
    case 'grid':
      return each(() => (shape.textRows ? text() : list(shape.cell)));
    case 'chain':
      return each(() => shape.value);
    case 'tree':
      return each(() => nullable(shape.value));
    case 'nullable':
      return value === null ? undefined : checkType(shape.value, value, name);
    default:
      return undefined;
  }
}

/** The shape, with 64-bit integers if any of `values` needs them. */
export function widenedFor(shape: Shape, values: Json[]): Shape {
  const parts = values.filter((value) => Array.isArray(value)).flat();
  if (shape.kind === 'list') return { ...shape, item: widenedFor(shape.item, parts) };
  if (shape.kind === 'grid')
    return { ...shape, cell: widenedFor(shape.cell, (parts as Json[][]).flat()) };
  const overflows = (int: IntShape) =>
    values.some((value) => typeof value === 'number' && !fitsIn(intTypeOf(int), value));
  return shape.kind === 'int' && overflows(shape) ? { ...shape, type: 'int64' } : shape;
}
