import type { Json } from '../base/json.ts';
import { counted } from '../base/text.ts';
import { withWave } from './draw-state.ts';
import type { Definition } from './problem.ts';
import { answerFrom, explore, searchOf, type Solved } from './reference.ts';
import type { Scene } from './scene.ts';

/** The reference's answer, with what shows that it is right. */
export interface Evidenced extends Solved {
  /** Said where a path does not speak for itself. */
  conclusion?: string;
  /** Drawn where there is no path. */
  scene?: Scene;
}

export function solveWithEvidence(definition: Definition, args: Json[]): Evidenced {
  if (definition.direct) {
    const solved = definition.direct.solve(...args);
    const { text, scene } = definition.direct.conclude(solved.expected, ...args);
    return { ...solved, conclusion: text, scene };
  }
  const searched = explore(definition, args);
  const solved = answerFrom(definition, args, searched);
  const own = searchOf(definition).conclude?.(searched, ...args);
  if (solved.path) return { ...solved, conclusion: own };

  const why =
    solved.reached === 0
      ? 'the search cannot even start'
      : `only ${counted(solved.reached, 'state')} can be reached, and none is the goal`;
  const scene = withWave(definition, args, definition.picture(...args), searched.visits.values());
  return { ...solved, conclusion: own ?? `No path exists: ${why}.`, scene };
}
