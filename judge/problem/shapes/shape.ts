/**
 * What a parameter or a result may hold, as plain data. Validation, constraints, starters and
 * reduction all derive from it. A result's shape needs no limits, so they are optional.
 */
export type Shape =
  | IntShape
  | FloatShape
  | { kind: 'boolean' }
  | TextShape
  | ChoiceShape
  | ListShape
  | TupleShape
  | GridShape
  | GraphShape
  | ChainShape
  | TreeShape
  | NullableShape
  | { kind: 'anything' };

/** Both ends are included. */
export type Range = readonly [min: number, max: number];

const MOST = Number.MAX_SAFE_INTEGER;

export const ANY_COUNT: Range = [0, MOST];

export const DIGITS = '0123456789';
export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export interface IntShape {
  kind: 'int';
  range: Range;
}

export const int = (min = -MOST, max = MOST): IntShape => ({ kind: 'int', range: [min, max] });

export interface FloatShape {
  kind: 'float';
  range: Range;
}

export const float = (min = -MOST, max = MOST): FloatShape => ({
  kind: 'float',
  range: [min, max],
});

export const boolean = (): Shape => ({ kind: 'boolean' });

export const anything = (): Shape => ({ kind: 'anything' });

export interface TextShape {
  kind: 'text';
  /** The allowed characters, simplest first. Without it, any are. */
  alphabet?: string;
  length: Range;
}

export const text = (alphabet?: string, length = ANY_COUNT): TextShape => ({
  kind: 'text',
  alphabet,
  length,
});

/** One character of `alphabet`, as in the cell of a grid. */
export const character = (alphabet: string): TextShape => text(alphabet, [1, 1]);

/** One of a few words, simplest first. */
export interface ChoiceShape {
  kind: 'choice';
  words: string[];
}

export const choice = (words: string[]): ChoiceShape => ({ kind: 'choice', words });

export interface ListShape {
  kind: 'list';
  item: Shape;
  length: Range;
  distinct?: boolean;
}

export const list = (item: Shape, length = ANY_COUNT, options?: { distinct: true }): ListShape => ({
  kind: 'list',
  item,
  length,
  ...options,
});

/** A short list whose places have names and meanings, such as `[from, to, price]`. */
export interface TupleShape {
  kind: 'tuple';
  fields: Record<string, Shape>;
}

export const tuple = (fields: TupleShape['fields']): TupleShape => ({ kind: 'tuple', fields });

export interface GridShape {
  kind: 'grid';
  cell: Shape;
  rows: Range;
  columns: Range;
  square?: boolean;
  /** A limit on rows × columns. */
  cells?: Range;
  distinct?: boolean;
  /** Each row is one string, not a list of cells. */
  textRows?: boolean;
}

export const grid = (cell: Shape, options: Omit<GridShape, 'kind' | 'cell'>): GridShape => ({
  kind: 'grid',
  cell,
  ...options,
});

/** The adjacency lists of a connected, undirected graph with no loops or repeated edges. */
export interface GraphShape {
  kind: 'graph';
  nodes: Range;
}

export const graph = (nodes: Range): GraphShape => ({ kind: 'graph', nodes });

/** A linked list. It is written as a list of its values, and reaches the solution as a `ListNode`. */
export interface ChainShape {
  kind: 'chain';
  value: IntShape;
  nodes: Range;
}

export const chain = (value = int(), nodes = ANY_COUNT): ChainShape => ({
  kind: 'chain',
  value,
  nodes,
});

/** A binary tree. It is written as a level-order list, and reaches the solution as a `TreeNode`. */
export interface TreeShape {
  kind: 'tree';
  value: IntShape;
  nodes: Range;
}

export const tree = (value = int(), nodes = ANY_COUNT): TreeShape => ({
  kind: 'tree',
  value,
  nodes,
});

export interface NullableShape {
  kind: 'nullable';
  value: Shape;
}

export const nullable = (value: Shape): NullableShape => ({ kind: 'nullable', value });

/** The shape, and all the shapes within it. */
export function shapesIn(shape: Shape): Shape[] {
  switch (shape.kind) {
    case 'list':
      return [shape, ...shapesIn(shape.item)];
    case 'tuple':
      return [shape, ...Object.values(shape.fields).flatMap(shapesIn)];
    case 'grid':
      return [shape, ...shapesIn(shape.cell)];
    case 'nullable':
      return [shape, ...shapesIn(shape.value)];
    default:
      return [shape];
  }
}
