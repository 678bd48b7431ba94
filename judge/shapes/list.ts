import { checkEach, checkLength, type Kind, type Range, showCount } from './kind.ts';
import { check, describe, type Shape, typeName } from './shape.ts';

export interface ListShape {
  kind: 'list';
  item: Shape;
  length: Range;
}

export const list = (item: Shape, length: Range): ListShape => ({ kind: 'list', item, length });

export const listKind: Kind<ListShape> = {
  check: (shape, value, name) =>
    checkLength(value, shape.length, name, 'item') ??
    checkEach(value as unknown[], (item, i) => check(shape.item, item, `${name}[${i}]`)),
  describe: (shape, name) => [
    `\`${name}\` has ${showCount(shape.length, 'item')}.`,
    ...describe(shape.item, `${name}[${name.endsWith(']') ? 'j' : 'i'}]`),
  ],
  typeName: (shape) => `${typeName(shape.item)}[]`,
};
