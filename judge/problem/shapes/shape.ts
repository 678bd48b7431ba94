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

/** Whether the end of a range was ever given. */
export const isLimited = (end: number): boolean => Math.abs(end) !== MOST;

export const ANY_COUNT: Range = [0, MOST];

export const DIGITS = '0123456789';
export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
export const CAPITALS = LETTERS.toUpperCase();

/** The characters with these codes. Letters come first, so that a reduced input is easy to read. */
const withCodes = (first: number, last: number): string => {
  const all = Array.from({ length: last - first + 1 }, (_, i) => String.fromCharCode(first + i));
  return [...new Set([...LETTERS, ...DIGITS, ...CAPITALS, ...all])].join('');
};

export const PRINTABLE = withCodes(32, 126);
export const BYTES = withCodes(0, 255);

export type IntType = 'int32' | 'uint32' | 'int64';

export interface IntShape {
  kind: 'int';
  range: Range;
  /** What it stands for in the first argument, where a solution does not see the number itself. */
  as?: 'node' | 'loop';
  /** Where it does not follow from the range. */
  type?: IntType;
}

export const int = (min = -MOST, max = MOST): IntShape => ({ kind: 'int', range: [min, max] });

/** These are for results, which have a type and no limits, and for limits that do not tell the type. */
export const int32 = (): IntShape => ({ ...int(), type: 'int32' });
export const uint32 = (min?: number, max?: number): IntShape => ({
  ...int(min, max),
  type: 'uint32',
});
export const int64 = (min?: number, max?: number): IntShape => ({
  ...int(min, max),
  type: 'int64',
});

/** A node of the tree in the first argument, written as its value. */
export const nodeOfTree = (value = int32()): IntShape => ({ ...value, as: 'node' });

/** The index that the tail of the first argument links back to, or -1. It is never passed. */
export const loopIndex = (last: number): IntShape => ({ ...int(-1, last), as: 'loop' });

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
  type?: 'char';
}

export const text = (alphabet?: string, length = ANY_COUNT): TextShape => ({
  kind: 'text',
  alphabet,
  length,
});

/** One character of `alphabet`, as in the cell of a grid. */
export const character = (alphabet?: string): TextShape => ({
  ...text(alphabet, [1, 1]),
  type: 'char',
});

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
  as?: 'network';
}

export const list = (item: Shape, length = ANY_COUNT, options?: { distinct: true }): ListShape => ({
  kind: 'list',
  item,
  length,
  ...options,
});

/**
 * List `i` holds the neighbours of the node with the value `i + 1`. A solution gets the first as a
 * `Node`, and one that it returns must be of a copy.
 */
export const network = (nodes: Range): ListShape => ({
  ...list(list(int(1, nodes[1]), [0, nodes[1] - 1], { distinct: true }), nodes),
  as: 'network',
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

export const chain = (value = int32(), nodes = ANY_COUNT): ChainShape => ({
  kind: 'chain',
  value,
  nodes,
});

/** A binary tree. It is written as a level-order list, and reaches the solution as a `TreeNode`. */
export interface TreeShape {
  kind: 'tree';
  /** An answer may use one subtree in several places, as other judges allow. */
  mayShare?: boolean;
  value: IntShape;
  nodes: Range;
}

export const tree = (value = int32(), nodes = ANY_COUNT): TreeShape => ({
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

/** The class of the nodes as which a solution sees a value of this shape. */
export function nodeClassOf(shape: Shape): 'ListNode' | 'TreeNode' | 'Node' | undefined {
  if (shape.kind === 'chain') return 'ListNode';
  if (shape.kind === 'tree' || (shape.kind === 'int' && shape.as === 'node')) return 'TreeNode';
  return shape.kind === 'list' && shape.as === 'network' ? 'Node' : undefined;
}

export const isPassed = (shape: Shape): boolean => shape.kind !== 'int' || shape.as !== 'loop';
