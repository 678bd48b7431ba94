/** Small maps for the figures of lessons, written with `S` for the start, `G` for the goal and `#` for walls. */
import type { Cell, GridScene, Overlay } from '../../judge/problem/scene.ts';
import type { StateSpace } from '../../judge/search/space.ts';
import { cellAt, gridScene, neighbours, OPEN, WALL } from './grids.ts';

const LOOKS: Record<string, Cell> = {
  '.': OPEN,
  '#': WALL,
  S: { tone: 'accent', text: 'S' },
  G: { tone: 'good', text: 'G' },
};

export const placeOf = (map: string[], mark: 'S' | 'G'): number => map.join('').indexOf(mark);

export const isWall = (map: string[], place: number): boolean => cellAt(map, place) === '#';

export const walkOn = (map: string[]): StateSpace<number> => ({
  starts: [placeOf(map, 'S')],
  next: (place) => neighbours(map, place).filter((next) => !isWall(map, next)),
  isGoal: (place) => place === placeOf(map, 'G'),
  key: (place) => place,
});

export const mapScene = (map: string[], overlay: Overlay): GridScene => ({
  ...gridScene(map, (mark) => LOOKS[mark]),
  ...overlay,
});
