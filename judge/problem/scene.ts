/** A state or an input as something to draw. Problems share the drawings, which live in src. */
export type Scene =
  | WheelsScene
  | TilesScene
  | JugsScene
  | GridScene
  | GraphScene
  | RowScene
  | IntervalsScene
  | PlaneScene
  | StackScene;

export interface WheelsScene {
  kind: 'wheels';
  digits: string;
  /** Wheels that match it are marked. */
  target: string;
}

export interface TilesScene {
  kind: 'tiles';
  /** 0 is the gap. A tile is marked when it stands in its place in reading order. */
  rows: number[][];
}

export interface JugsScene {
  kind: 'jugs';
  jugs: { capacity: number; amount: number }[];
}

/** What a search lays over a scene with places, which are cells in reading order, or nodes. */
export interface Overlay {
  current?: number;
  marked?: number[];
  /** The way taken so far, in order. */
  trail?: number[];
  /** By place, the least distance found so far. It has holes where the search has not been. */
  wave?: number[];
  frontier?: number[];
}

export type Tone = 'open' | 'wall' | 'accent' | 'good' | 'bad' | 'warn';

/** What a problem's cell tones, or its ringed nodes, stand for. */
export type Meanings = Partial<Record<Tone | 'ringed', string>>;

export interface Cell {
  tone: Tone;
  /** A few characters at most. */
  text?: string;
}

/** A grid, or a word or list laid out in rows. The last row may be short. */
export interface GridScene extends Overlay {
  kind: 'grid';
  width: number;
  cells: Cell[];
  /** Draws a heavier line around each square of this many cells a side. */
  blocks?: number;
}

export type Edge = [from: number, to: number, look?: { label?: string; tone?: 'red' | 'blue' }];

/** Nodes count from 0. */
export interface GraphScene extends Overlay {
  kind: 'graph';
  size: number;
  edges: Edge[];
  directed?: boolean;
  /** The move being tried. Its tone, if any, tells edges between the same two nodes apart. */
  move?: Edge;
  /** By default, a node shows its number. */
  names?: string[];
  /** Nodes that get a second ring, as a goal does. */
  ringed?: number[];
  /**
   * Draws a tree from node 0 down, each node under the first edge to it. Says for each node whether
   * it is a left child, or null for no side.
   */
  isLeft?: (boolean | null)[];
}

/** A list, a string or a linked list. Of a long one, the parts that are pointed out are drawn. */
export interface RowScene {
  kind: 'row';
  items: string[];
  /** How many there are, where `items` has only the first. */
  length?: number;
  /** The index that is written under the first, where it is not 0. Marks still count from 0. */
  first?: number;
  /** By default, cells with their indices. */
  look?: 'bars' | 'chain';
  /** The index that the last of a chain links back to. */
  loop?: number;
  marked?: number[];
  /** Indices, by the names that are written under them. */
  pointers?: Record<string, number>;
  /** Brackets over ranges of indices, both ends included. They must not overlap. */
  spans?: [first: number, last: number, label?: string][];
}

/** Intervals, one under another, along one number line. */
export interface IntervalsScene {
  kind: 'intervals';
  intervals: number[][];
  marked?: number[];
  /** A place on the line, such as where two overlap. */
  point?: number;
  /** Other places that the line must reach, so that several drawings can have one scale. */
  reaches?: number[];
}

/** Points on a plane, with y upwards. The other fields name them by their indices. */
export interface PlaneScene {
  kind: 'plane';
  points: [x: number, y: number][];
  names?: string[];
  marked?: number[];
  /** The corners of a shaded polygon, in order. */
  polygon?: number[];
  /** An endless line through two different points, with an arrow at the second. */
  line?: [from: number, to: number];
}

/** Several drawings, one under another, each with a name. */
export interface StackScene {
  kind: 'stack';
  parts: { name: string; scene: Scene }[];
}
