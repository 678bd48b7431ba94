import type { Json } from '../../base/json.ts';
import { cuts } from './cuts.ts';
import { checkDistinct, checkEach, checkLength, type Kind, showCount, stating } from './kind.ts';
import type { ListShape, Shape } from './shape.ts';

export const listKind = (inner: Kind<Shape>): Kind<ListShape, Json[]> => ({
  check: (shape, value, name) =>
    checkLength(value, shape.length, name, 'item') ??
    checkEach(value as unknown[], (item, i) => inner.check(shape.item, item, `${name}[${i}]`)) ??
    (shape.distinct ? checkDistinct(value as Json[], (i) => `${name}[${i}]`) : undefined),
  describe: (shape, name) => [
    ...stating(
      [shape.length],
      `\`${name}\` has ${showCount(shape.length, 'item')}${shape.distinct ? ', all different' : ''}.`,
    ),
    ...inner.describe(shape.item, `${name}[${name.endsWith(']') ? 'j' : 'i'}]`),
  ],
  *smaller(shape, items) {
    for (const cut of cuts(items.length, shape.length[0])) yield items.toSpliced(...cut);
    for (const [at, item] of items.entries()) {
      for (const simpler of inner.smaller(shape.item, item)) yield items.with(at, simpler);
    }
  },
});
