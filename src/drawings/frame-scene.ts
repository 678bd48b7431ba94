import type { Json } from '../../judge/base/json.ts';
import { type Frame, frameAt } from '../../judge/explain/trace/frame.ts';
import type { Trace } from '../../judge/explain/trace/trace.ts';
import { stateScene, withWave } from '../../judge/problem/draw-state.ts';
import type { Definition } from '../../judge/problem/problem.ts';
import { searchOf } from '../../judge/problem/reference.ts';
import type { Scene } from '../../judge/problem/scene.ts';
import { type LegendEntry, legendOf } from './legend.ts';

/** What to draw for one step of a search: the state, over the wave of distances so far. */
export function frameScene(
  definition: Definition,
  args: Json[],
  { states }: Trace,
  frame: Frame,
): Scene {
  const { event } = frame;
  if (!event) return definition.picture(...args);
  let scene = stateScene(definition, args, event.state);
  const { place, edge } = searchOf(definition);
  if (!place) return scene;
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
  return { ...withWave(definition, args, scene, visits), frontier } as Scene;
}

/** One legend for all the steps, so that it does not shift as they play. */
export function searchLegend(definition: Definition, args: Json[], trace: Trace): LegendEntry[] {
  const first = frameAt(trace, Math.min(1, trace.kind.length));
  return legendOf(frameScene(definition, args, trace, first), definition.meanings);
}
