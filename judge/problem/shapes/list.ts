import type { Json } from '../../base/json.ts';
import { cuts } from './cuts.ts';
import { checkDistinct, checkEach, checkLength, type Kind, type Range, showCount } from './kind.ts';
import { check, describe, type Shape, smaller, typeName } from './shape.ts';

export interface ListShape {
  kind: 'list';
  item: Shape;
  length: Range;
  distinct?: boolean;
}

export const list = (item: Shape, length: Range, options?: { distinct: true }): ListShape => ({
  kind: 'list',
  item,
  length,
  ...options,
});

export const listKind: Kind<ListShape, Json[]> = {
  check: (shape, value, name) =>
    checkLength(value, shape.length, name, 'item') ??
    checkEach(value as unknown[], (item, i) => check(shape.item, item, `${name}[${i}]`)) ??
    (shape.distinct ? checkDistinct(value as Json[], (i) => `${name}[${i}]`) : undefined),
  describe: (shape, name) => [
    `\`${name}\` has ${showCount(shape.length, 'item')}${shape.distinct ? ', all different' : ''}.`,
    ...describe(shape.item, `${name}[${name.endsWith(']') ? 'j' : 'i'}]`),
  ],
  typeName: (shape) => `${typeName(shape.item)}[]`,
  *smaller(shape, items) {
    for (const cut of cuts(items.length, shape.length[0])) yield items.toSpliced(...cut);
    for (const [at, item] of items.entries()) {
      for (const simpler of smaller(shape.item, item)) yield items.with(at, simpler);
    }
  },
};
