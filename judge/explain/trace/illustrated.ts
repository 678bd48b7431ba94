import type { Json } from '../../base/json.ts';
import { pathScene, stateScene, withWave } from '../../problem/draw-state.ts';
import type { Definition, Search } from '../../problem/problem.ts';
import { searchOf } from '../../problem/reference.ts';
import type { Scene } from '../../problem/scene.ts';

/** All that views need of a problem. It may lack any part, and then that part is not drawn. */
export type Illustrated = Partial<Pick<Definition, 'search' | 'picture' | 'meanings'>>;

/** The functions of `problem/` that are called here read no other field. */
const widen = (problem: Illustrated) => problem as Definition;

const drawsStates = ({ picture, search }: Illustrated): boolean => !!(picture ?? search?.scene);

export const requireSearch = (problem: Illustrated): Search => searchOf(widen(problem));

/** Without a state, the input. */
export function drawState(problem: Illustrated, args: Json[], state?: Json): Scene | undefined {
  if (state === undefined) return problem.picture?.(...args);
  return drawsStates(problem) ? stateScene(widen(problem), args, state) : undefined;
}

export const drawPath = (problem: Illustrated, args: Json[], path: Json[]): Scene | undefined =>
  drawsStates(problem) ? pathScene(widen(problem), args, path) : undefined;

export const drawWave = (
  problem: Illustrated,
  args: Json[],
  scene: Scene,
  visits: Iterable<{ state: Json; dist: number }>,
): Scene => withWave(widen(problem), args, scene, visits);

/** A drawing, with the words for someone who cannot see it. */
export interface Figure {
  scene?: Scene;
  label: string;
}

export const figureOf = (problem: Illustrated, args: Json[], state?: Json): Figure => ({
  scene: drawState(problem, args, state),
  label: state === undefined ? 'The input' : requireSearch(problem).label(state, ...args),
});
