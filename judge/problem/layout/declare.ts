/** Makes a layout from its notation and the limits of its names. */
import { Refusal } from '../../base/fault.ts';
import { int, isLimited, text } from '../shapes/shape.ts';
import { type Field, type Layout, type Part, POSITION, TAG, type Term } from './layout.ts';
import { readNotation, readTerm } from './notation.ts';

/** A constant, or a term such as `n - 1`. */
type Bound = number | bigint | string;

type Declared = Field | Field['shape'];

function termOf(bound: Bound): Term {
  if (typeof bound === 'string') return readTerm(bound);
  return { plus: Number.isSafeInteger(Number(bound)) ? Number(bound) : String(BigInt(bound)) };
}

function fieldOf(declared: Declared): Field {
  if ('shape' in declared) return declared;
  const [min, max] =
    declared.kind === 'int' ? declared.range : declared.kind === 'text' ? declared.length : [1, 1];
  // A word of no letters would leave no token.
  const least = declared.kind === 'text' ? Math.max(1, min) : min;
  return { shape: declared, min: termOf(least), max: termOf(max) };
}

/** A number whose bounds name earlier values, or pass what a double holds exactly. */
export const between = (min: Bound, max: Bound): Field => ({
  shape: int(),
  min: termOf(min),
  max: termOf(max),
});

/** A word whose length is an earlier value, as a grid's row is. */
export const word = (alphabet: string, length: string): Field => ({
  ...between(length, length),
  shape: text(alphabet),
});

/** Adds conditions that join several values. */
export const where = (
  declared: Declared,
  conditions: Pick<Field, 'unlike' | 'distinct' | 'total'>,
): Field => ({ ...fieldOf(declared), ...conditions });

export function layoutOf(
  notation: string,
  declared: Record<string, Declared>,
  options: Pick<Layout, 'answers' | 'tree' | 'graph'> = {},
): Layout {
  const fields: Layout['fields'] = {};
  const runs = new Set<string>();

  /** `known` has the numbers that come before, in this row or around it. */
  function endOf({ name, plus }: Term, end: 0 | 1, known: Map<string, readonly number[]>): number {
    if (name !== undefined && !known.has(name))
      throw new Refusal(`The layout uses ${name}, but no single number of that name comes first.`);
    return Number(plus) + (name === undefined ? 0 : known.get(name)![end]);
  }

  function declare(name: string, known: Map<string, readonly number[]>): Field {
    if (!Object.hasOwn(declared, name))
      throw new Refusal(`The layout gives no limits for ${name}.`);
    const field = fieldOf(declared[name]);
    const range = [endOf(field.min, 0, known), endOf(field.max, 1, known)] as const;
    if (field.unlike) endOf({ name: field.unlike, plus: 0 }, 0, known);
    if (range[0] > range[1]) throw new Refusal(`The limits of ${name} allow no value.`);
    const { shape } = field;
    if (shape.kind === 'int' && !range.every(isLimited))
      throw new Refusal(`The layout gives no limits for ${name}.`);
    if (shape.kind === 'choice') return field;
    return {
      ...field,
      shape: shape.kind === 'int' ? { ...shape, range } : { ...shape, length: range },
    };
  }

  function visit(parts: Part[], around: Map<string, readonly number[]>, taken: Set<string>): void {
    const known = new Map(around);
    for (const part of parts) {
      if (part.kind === 'break') continue;
      if (part.kind === 'tagged') {
        // Rows of different kinds may share their names.
        const before = [...taken];
        for (const option of Object.values(part.options)) visit(option, known, new Set(before));
        continue;
      }
      const { name } = part;
      if (taken.has(name)) throw new Refusal(`The layout cannot use the name ${name} again.`);
      taken.add(name);
      if (part.kind === 'one') {
        const { shape } = (fields[name] = declare(name, known));
        if (shape.kind === 'int') known.set(name, shape.range);
        continue;
      }
      runs.add(name);
      const most = endOf(part.kind === 'list' ? part.last : part.count, 1, known);
      if (part.kind === 'rows') visit(part.parts, known, taken);
      else fields[name] = declare(name, new Map(known).set(POSITION, [part.first, most]));
    }
  }

  const parts = readNotation(notation);
  visit(parts, new Map(), new Set([POSITION, TAG]));
  for (const name of Object.keys(declared))
    if (!Object.hasOwn(fields, name)) throw new Refusal(`The layout has no ${name}.`);
  for (const name of [options.answers?.each, options.tree, options.graph?.edges])
    if (name && !(runs.has(name) && parts.some((part) => 'name' in part && part.name === name)))
      throw new Refusal(`The layout has no list or rows named ${name}.`);
  return { parts, fields, ...options };
}
