import type { Json } from '../../base/json.ts';
import { times } from '../../base/sequences.ts';
import type { Reference } from '../../problem/definition.ts';
import type { Scene } from '../../problem/scene.ts';
import { drawPath, drawState, type Figure } from './figure.ts';

/** What shows that an answer is right. */
export interface Evidence {
  path?: Json[];
  conclusion?: string;
  scene?: Scene;
}

export interface PathFrame extends Figure {
  /** The move that led here. */
  caption: string;
}

export type EvidenceView =
  | { kind: 'still'; conclusion?: string; scene?: Scene }
  | {
      kind: 'path';
      conclusion?: string;
      step: number;
      last: number;
      frame: PathFrame;
      /** Every frame, for a path that is short enough to lay out. */
      strip?: PathFrame[];
    };

const STRIP_STATES = 9;

export function viewEvidence(
  problem: Reference,
  args: Json[],
  { path, conclusion, scene }: Evidence,
  chosenStep?: number,
): EvidenceView {
  const { search } = problem;
  if (!path || !search)
    return { kind: 'still', conclusion, scene: scene ?? drawState(problem, args) };

  const frameAt = (step: number): PathFrame => ({
    scene: drawPath(problem, args, path.slice(0, step + 1)),
    label: search.label(path[step], ...args),
    caption: step === 0 ? 'start' : search.move(path[step - 1], path[step], ...args),
  });
  const last = path.length - 1;
  // Where the drawing shows the whole trail, its last step says the most.
  const step = chosenStep ?? (search.place ? last : 0);
  const strip =
    search.scene && path.length <= STRIP_STATES ? times(path.length, frameAt) : undefined;
  return { kind: 'path', conclusion, step, last, frame: frameAt(step), strip };
}
