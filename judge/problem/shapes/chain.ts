import type { Json } from '../../base/json.ts';
import { checkLength, type Kind, showCount, stating } from './kind.ts';
import { intKind } from './number.ts';
import { type ChainShape, list, type ListShape } from './shape.ts';

export const chainKind = (asList: Kind<ListShape, Json[]>): Kind<ChainShape, Json[]> => ({
  check: (shape, value, name) =>
    checkLength(value, shape.nodes, name, 'node') ?? asList.check(list(shape.value), value, name),
  describe: (shape, name) => [
    ...stating(
      [shape.nodes],
      `\`${name}\` is a linked list of ${showCount(shape.nodes, 'node')}, written as a list of its values.`,
    ),
    ...intKind.describe(shape.value, 'node.val'),
  ],
  smaller: (shape, values) => asList.smaller(list(shape.value, shape.nodes), values),
});
