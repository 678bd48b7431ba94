/** A state or an input as something to draw. Problems share the drawings, which live in the app. */
export type Scene = WheelsScene | TilesScene | GraphScene;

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

export interface GraphScene {
  kind: 'graph';
  size: number;
  edges: [number, number][];
  current?: number;
  marked?: number[];
}
