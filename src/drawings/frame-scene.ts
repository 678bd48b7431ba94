import type { Json } from '../../judge/json.ts';
import type { Definition } from '../../judge/problem.ts';
import { searchOf } from '../../judge/reference.ts';
import type { Scene } from '../../judge/scene.ts';
import { stateScene, withWave } from '../../judge/scenes.ts';
import type { Frame } from '../../judge/trace/frame.ts';
import type { Trace } from '../../judge/trace/trace.ts';

/** What to draw for one step of a search: the state, over the wave of distances so far. */
export function frameScene(
  definition: Definition,
  args: Json[],
  { states }: Trace,
  frame: Frame,
): Scene {
  if (!frame.event) return definition.picture(...args);
  const scene = stateScene(definition, args, frame.event.state);
  const { place } = searchOf(definition);
  // Marks belong to the one state, and a wave over all states would drown them.
  if (!place || 'marked' in scene) return scene;
  const visits = frame.distances.map((dist, index) => ({ state: states[index], dist }));
  const frontier = frame.queue.map((index) => place(states[index], ...args));
  return { ...withWave(definition, args, scene, visits), frontier } as Scene;
}
