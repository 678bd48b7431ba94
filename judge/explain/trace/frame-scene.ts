import type { Json } from '../../base/json.ts';
import type { Reference } from '../../problem/definition.ts';
import { withWave } from '../../problem/draw-state.ts';
import { searchOf } from '../../problem/reference.ts';
import type { Scene } from '../../problem/scene.ts';
import { drawState } from './figure.ts';
import type { Frame } from './frame.ts';
import type { Trace } from './trace.ts';

/** What to draw for one step of a search: the state, over the wave of distances so far. */
export function frameScene(
  problem: Reference,
  args: Json[],
  { states }: Trace,
  frame: Frame,
): Scene | undefined {
  const { event } = frame;
  let scene = drawState(problem, args, event?.state);
  const { place, edge } = searchOf(problem);
  if (!event || !scene || !place) return scene;
  if (scene.kind === 'graph' && event.kind === 'relax_neighbor') {
    const { from, state } = event;
    scene = {
      ...scene,
      move: edge?.(from, state) ?? [place(from, ...args), place(state, ...args)],
    };
  }
  // Marks belong to the one state, and a wave over all states would drown them.
  if ('marked' in scene) return scene;
  const visits = frame.distances.map((dist, index) => ({ state: states[index], dist }));
  const frontier = frame.queue.map((index) => place(states[index], ...args));
  return { ...withWave(problem, args, scene, visits), frontier } as Scene;
}
