import type { Json } from '../base/json.ts';
import type { Reference } from './definition.ts';
import { searchOf } from './reference.ts';
import type { Scene } from './scene.ts';

/** One state, drawn. */
export function stateScene(reference: Reference, args: Json[], state: Json): Scene {
  const { scene, place } = searchOf(reference);
  const drawn = scene?.(state, ...args) ?? reference.picture!(...args);
  return place ? ({ current: place(state, ...args), ...drawn } as Scene) : drawn;
}

/** The last state of `path`, with the way that led there. */
export function pathScene(reference: Reference, args: Json[], path: Json[]): Scene {
  const { place } = searchOf(reference);
  const drawn = stateScene(reference, args, path.at(-1)!);
  return place ? ({ ...drawn, trail: path.map((state) => place(state, ...args)) } as Scene) : drawn;
}

/** Adds to `scene` the least distance at each place that the search has reached. */
export function withWave(
  reference: Reference,
  args: Json[],
  scene: Scene,
  visits: Iterable<{ state: Json; dist: number }>,
): Scene {
  const { place } = searchOf(reference);
  if (!place) return scene;
  const wave: number[] = [];
  for (const { state, dist } of visits) {
    const at = place(state, ...args);
    if (!(wave[at] <= dist)) wave[at] = dist;
  }
  return { ...scene, wave } as Scene;
}
