/** The one walk through a layout that reading and sampling share. */
import {
  type Field,
  type Latest,
  type Layout,
  lengthOf,
  type Part,
  POSITION,
  TAG,
  type Token,
  valueOf,
  type Values,
} from './layout.ts';

/** What has come before a token. */
export interface Context {
  latest: Latest;
  /** Of the fields that have a `total`. */
  sums: Map<string, number>;
  /** Of the fields that are `distinct`. */
  seen: Map<string, Set<Token>>;
  /** The position in the list, while one is being built. */
  position?: number;
  /** How many rows follow this one, in the innermost run. */
  rowsLeft: number;
}

export interface Source {
  token(name: string, field: Field, context: Context): Token;
  tag(tags: string[]): string;
  endLine?(): void;
}

export const amountOf = (token: Token): number =>
  typeof token === 'string' ? token.length : Number(token);

export function build({ parts, fields }: Layout, source: Source): Values {
  const context: Context = { latest: new Map(), sums: new Map(), seen: new Map(), rowsLeft: 0 };
  const { latest, sums, seen } = context;

  function next(name: string, field: Field): Token {
    const token = source.token(name, field, context);
    if (field.total !== undefined) sums.set(name, (sums.get(name) ?? 0) + amountOf(token));
    if (field.distinct) seen.set(name, (seen.get(name) ?? new Set<Token>()).add(token));
    return token;
  }

  function fill(values: Values, within: Part[]): Values {
    for (const part of within) {
      if (part.kind === 'break') source.endLine?.();
      else if (part.kind === 'one')
        latest.set(part.name, (values[part.name] = next(part.name, fields[part.name])));
      else if (part.kind === 'tagged')
        fill(values, part.options[(values[TAG] = source.tag(Object.keys(part.options)))]);
      else if (part.kind === 'list') {
        const [field, items, last] = [fields[part.name], [] as Token[], valueOf(part.last, latest)];
        const isPlaced = [field.min.name, field.max.name].includes(POSITION);
        seen.delete(part.name);
        for (context.position = part.first; context.position <= last; context.position++) {
          if (isPlaced) latest.set(POSITION, context.position);
          items.push(next(part.name, field));
        }
        context.position = undefined;
        values[part.name] = items;
      } else {
        const [rows, around] = [[] as Values[], context.rowsLeft];
        for (const inner of part.parts) if (inner.kind === 'one') seen.delete(inner.name);
        for (let left = Number(valueOf(lengthOf(part), latest)); left > 0; left--) {
          context.rowsLeft = left - 1;
          rows.push(fill({}, part.parts));
        }
        context.rowsLeft = around;
        values[part.name] = rows;
      }
    }
    return values;
  }

  return fill({}, parts);
}
