/**
 * How shapes lie in a text, as plain data. Reading, printing, validating, sampling, shrinking,
 * constraints and drawing all derive from it.
 */
import type { ChoiceShape, IntShape, TextShape } from '../shapes/shape.ts';

/** An earlier value plus a constant, or a constant alone. One past 2⁵³ may be given as its digits. */
export interface Term {
  name?: string;
  plus: number | string;
}

/** In a bound of a list's items, this name stands for the item's own position. */
export const POSITION = 'i';

/** The name under which a row holds its tag, where rows are of several kinds. */
export const TAG = 'tag';

/** What one token may be. The bounds are of a number's value, and of a word's length. */
export interface Field {
  /** It holds every value that the bounds can allow. */
  shape: IntShape | TextShape | ChoiceShape;
  min: Term;
  max: Term;
  /** The name of an earlier value that this one must differ from. */
  unlike?: string;
  /** No two are equal in one list, or in one run of rows. */
  distinct?: boolean;
  /** A limit on their sum, or on the sum of their lengths, over the whole input. */
  total?: number;
}

export interface ListPart {
  kind: 'list';
  name: string;
  /** The positions of its first and last items. */
  first: number;
  last: Term;
}

export interface RowsPart {
  kind: 'rows';
  name: string;
  count: Term;
  parts: Part[];
}

export type Part =
  | { kind: 'one'; name: string }
  | ListPart
  | RowsPart
  | { kind: 'tagged'; options: Record<string, Part[]> }
  | { kind: 'break' };

export interface Layout {
  parts: Part[];
  fields: Record<string, Field>;
  /** The rows or the list for each of which the output has a line. With `tags`, only those rows have. */
  answers?: { each: string; noun: string; tags?: string[] };
  /** The rows that are a tree's edges, or the list that has the parents of the nodes from 2 on. */
  tree?: string;
  /** The rows that are drawn as a graph's edges. */
  graph?: { edges: string; directed?: boolean };
}

/** A number is a bigint in every field whose limits pass 2⁵³, and only there. */
export type Whole = number | bigint;

export type Token = Whole | string;

/** An input, by the names in its layout. */
export interface Values {
  [name: string]: Token | Token[] | Values[];
}

/** The latest value of each name, which is what a term means by it. */
export type Latest = Map<string, Token>;

export const isWide = ({ shape }: Field): boolean =>
  shape.kind === 'int' && !shape.range.every(Number.isSafeInteger);

export function valueOf({ name, plus }: Term, latest: Latest): Whole {
  if (name === undefined) return typeof plus === 'string' ? BigInt(plus) : plus;
  const value = latest.get(name) as Whole;
  return typeof value === 'bigint' ? value + BigInt(plus) : value + Number(plus);
}

/** The parts as they are for one row, with its tag's own in place of the choice. */
export const partsFor = (parts: Part[], row: Values): Part[] =>
  parts[0].kind === 'tagged' ? parts[0].options[row[TAG] as string] : parts;

/** The parts, and all the parts within them. */
export const partsIn = (parts: Part[]): Part[] =>
  parts.flatMap((part) => {
    if (part.kind === 'rows') return [part, ...partsIn(part.parts)];
    return part.kind === 'tagged' ? partsIn(Object.values(part.options).flat()) : [part];
  });

/** How many items or rows a part has. */
export const lengthOf = (part: ListPart | RowsPart): Term =>
  part.kind === 'rows'
    ? part.count
    : { name: part.last.name, plus: Number(part.last.plus) - part.first + 1 };

/** More nodes than this would not fit an input. A bound that may be larger is a value, and no size. */
const MOST_SIZE = 1e6;

/** The names that say how much there is: of items, rows or letters, or of nodes that others number. */
export function sizesOf({ parts, fields }: Layout): Set<string> {
  const counts = partsIn(parts).flatMap((part) =>
    part.kind === 'list' || part.kind === 'rows' ? (lengthOf(part).name ?? []) : [],
  );
  const outermost = parts.flatMap((part) => (part.kind === 'one' ? part.name : []));
  const bounds = Object.values(fields).flatMap(({ shape, max: { name = '' } }) => {
    const bound = outermost.includes(name) && (fields[name].shape as IntShape);
    return bound && (shape.kind === 'text' || bound.range[1] <= MOST_SIZE) ? name : [];
  });
  return new Set([...counts, ...bounds]);
}
