import type { Json } from '../base/json.ts';
import { counted } from '../base/text.ts';
import type { Reference } from './definition.ts';
import { withWave } from './draw-state.ts';
import { answerFrom, explore, searchOf, type Solved } from './reference.ts';
import type { Scene } from './scene.ts';

/** The reference's answer, with what shows that it is right. */
export interface Evidenced extends Solved {
  /** Said where a path does not speak for itself. */
  conclusion?: string;
  /** Drawn where there is no path. */
  scene?: Scene;
}

export function solveWithEvidence(reference: Reference, args: Json[]): Evidenced {
  if (reference.direct) {
    const solved = reference.direct.solve(...args);
    const { text, scene } = reference.direct.conclude(solved.expected, ...args);
    return { ...solved, conclusion: text, scene: scene ?? reference.picture?.(...args) };
  }
  const searched = explore(reference, args);
  const solved = answerFrom(reference, args, searched);
  const own = searchOf(reference).conclude?.(searched, ...args);
  if (solved.path) return { ...solved, conclusion: own };

  const why =
    solved.reached === 0
      ? 'the search cannot even start'
      : `only ${counted(solved.reached, 'state')} can be reached, and none is the goal`;
  const scene = withWave(reference, args, reference.picture!(...args), searched.visits.values());
  return { ...solved, conclusion: own ?? `No path exists: ${why}.`, scene };
}
