import type { Json } from '../base/json.ts';
import { counted } from '../base/text.ts';
import { layoutIn } from './calling.ts';
import type { Conclusion, Reference } from './definition.ts';
import { withWave } from './draw-state.ts';
import { picturesOf } from './layout/picture.ts';
import { readInput } from './layout/read.ts';
import { answerFrom, explore, searchOf, type Solved } from './reference.ts';
import type { Scene } from './scene.ts';
import { pictureOf, stackScene } from './shapes/picture.ts';

/** The reference's answer, with what shows that it is right. */
export interface Evidenced extends Solved {
  /** Said where a path does not speak for itself. */
  conclusion?: string;
  /** Drawn where there is no path. */
  scene?: Scene;
}

function draw(
  { calling }: Reference,
  args: Json[],
  { marks, beside }: Pick<Conclusion, 'marks' | 'beside'>,
): Scene | undefined {
  const layout = layoutIn(calling);
  if (layout)
    return stackScene({
      ...picturesOf(layout, readInput(layout, args[0] as string), marks),
      ...beside,
    });
  const params = calling?.kind === 'function' ? Object.entries(calling.params) : [];
  const drawn = params.map(([name, shape], at) => [
    name,
    pictureOf(shape, args[at], name, marks?.[name]),
  ]);
  return stackScene({ ...Object.fromEntries(drawn), ...beside });
}

/** For a case that no program has failed, whose reader may still be looking for the method. */
export function solveDiscreetly(reference: Reference, args: Json[]): Evidenced {
  if (!reference.direct?.showsMethod) return solveWithEvidence(reference, args);
  const solved = reference.direct.solve(...args);
  const { marks } = reference.direct.conclude(solved.expected, ...args);
  return { ...solved, scene: draw(reference, args, { marks }) };
}

export function solveWithEvidence(reference: Reference, args: Json[]): Evidenced {
  if (reference.direct) {
    const solved = reference.direct.solve(...args);
    const conclusion = reference.direct.conclude(solved.expected, ...args);
    const scene =
      conclusion.scene ?? reference.picture?.(...args) ?? draw(reference, args, conclusion);
    return { ...solved, conclusion: conclusion.text, scene };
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
