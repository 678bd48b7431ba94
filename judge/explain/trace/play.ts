import type { Json } from '../../base/json.ts';
import type { Reference } from '../../problem/definition.ts';
import { searchOf } from '../../problem/reference.ts';
import type { Scene } from '../../problem/scene.ts';
import { drawState } from './figure.ts';

export type Played = { kind: 'moved'; to: Json } | { kind: 'refused'; why: string };

/** A move by hand, to whatever `wanted` shows. The reference's own moves decide what is legal. */
export function play(problem: Reference, args: Json[], from: Json, wanted: Scene): Played {
  const search = searchOf(problem);
  const to = [...search.space(...args).next(from)].find(
    (state) => JSON.stringify(drawState(problem, args, state)) === JSON.stringify(wanted),
  );
  return to === undefined
    ? { kind: 'refused', why: search.reversible!(...args).whyRefused(from, wanted) }
    : { kind: 'moved', to };
}
