import type { Kind } from './kind.ts';
import type { NullableShape, Shape } from './shape.ts';

export const nullableKind = (inner: Kind<Shape>): Kind<NullableShape> => ({
  check: (shape, value, name) =>
    value === null ? undefined : inner.check(shape.value, value, name),
  describe: (shape, name) => [`\`${name}\` may be null.`, ...inner.describe(shape.value, name)],
  smaller: (shape, value) => (value === null ? [] : [null, ...inner.smaller(shape.value, value)]),
});
