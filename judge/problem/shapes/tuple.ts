import type { Json } from '../../base/json.ts';
import { checkEach, checkLength, type Kind } from './kind.ts';
import { check, describe, type Shape, smaller, typeName } from './shape.ts';

/** A short list whose places have names and meanings, such as `[from, to, price]`. */
export interface TupleShape {
  kind: 'tuple';
  fields: Record<string, Shape>;
}

export const tuple = (fields: TupleShape['fields']): TupleShape => ({ kind: 'tuple', fields });

export const tupleKind: Kind<TupleShape, Json[]> = {
  check(shape, value, name) {
    const fields = Object.values(shape.fields);
    return (
      checkLength(value, [fields.length, fields.length], name, 'item') ??
      checkEach(fields, (field, i) => check(field, (value as unknown[])[i], `${name}[${i}]`))
    );
  },
  describe: ({ fields }, name) => [
    `\`${name}\` is \`[${Object.keys(fields).join(', ')}]\`.`,
    ...Object.entries(fields).flatMap(([field, shape]) => describe(shape, field)),
  ],
  typeName: ({ fields }) => `${typeName(Object.values(fields)[0])}[]`,
  *smaller({ fields }, items) {
    for (const [at, field] of Object.values(fields).entries()) {
      for (const simpler of smaller(field, items[at])) yield items.with(at, simpler);
    }
  },
};
