import type { Json } from '../../base/json.ts';
import type { Reference } from '../../problem/definition.ts';
import { pathScene, stateScene } from '../../problem/draw-state.ts';
import { searchOf } from '../../problem/reference.ts';
import type { Scene } from '../../problem/scene.ts';

const drawsStates = ({ picture, search }: Reference): boolean => !!(picture ?? search?.scene);

/** Without a state, the input. */
export function drawState(problem: Reference, args: Json[], state?: Json): Scene | undefined {
  if (state === undefined) return problem.picture?.(...args);
  return drawsStates(problem) ? stateScene(problem, args, state) : undefined;
}

export const drawPath = (problem: Reference, args: Json[], path: Json[]): Scene | undefined =>
  drawsStates(problem) ? pathScene(problem, args, path) : undefined;

/** A drawing, with the words for someone who cannot see it. */
export interface Figure {
  scene?: Scene;
  label: string;
}

export const figureOf = (problem: Reference, args: Json[], state?: Json): Figure => ({
  scene: drawState(problem, args, state),
  label: state === undefined ? 'The input' : searchOf(problem).label(state, ...args),
});

/** The latest of the states that a user's program has queued, with the places of all the others. */
export function queuedFigure(problem: Reference, args: Json[], states: Json[]): Figure {
  const { place } = searchOf(problem);
  const { scene, label } = figureOf(problem, args, states.at(-1));
  const frontier = place && states.map((state) => place(state, ...args));
  return { label, scene: scene && ({ ...scene, frontier } as Scene) };
}
