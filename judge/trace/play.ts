import type { Json } from '../json.ts';
import type { Definition } from '../problem.ts';
import { searchOf } from '../reference.ts';
import type { Scene } from '../scene.ts';
import { stateScene } from '../scenes.ts';

export type Played = { kind: 'moved'; to: Json } | { kind: 'refused'; why: string };

/** A move by hand, to whatever `wanted` shows. The reference's own moves decide what is legal. */
export function play(definition: Definition, args: Json[], from: Json, wanted: Scene): Played {
  const search = searchOf(definition);
  const to = [...search.space(...args).next(from)].find(
    (state) => JSON.stringify(stateScene(definition, args, state)) === JSON.stringify(wanted),
  );
  return to === undefined
    ? { kind: 'refused', why: search.reversible!(...args).whyRefused(from, wanted) }
    : { kind: 'moved', to };
}
