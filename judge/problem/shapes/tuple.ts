import type { Json } from '../../base/json.ts';
import { checkEach, checkLength, type Kind } from './kind.ts';
import type { Shape, TupleShape } from './shape.ts';

export const tupleKind = (inner: Kind<Shape>): Kind<TupleShape, Json[]> => ({
  check(shape, value, name) {
    const fields = Object.values(shape.fields);
    return (
      checkLength(value, [fields.length, fields.length], name, 'item') ??
      checkEach(fields, (field, i) => inner.check(field, (value as unknown[])[i], `${name}[${i}]`))
    );
  },
  describe: ({ fields }, name) => [
    `\`${name}\` is \`[${Object.keys(fields).join(', ')}]\`.`,
    ...Object.entries(fields).flatMap(([field, shape]) => inner.describe(shape, field)),
  ],
  *smaller({ fields }, items) {
    for (const [at, field] of Object.values(fields).entries()) {
      for (const simpler of inner.smaller(field, items[at])) yield items.with(at, simpler);
    }
  },
});
