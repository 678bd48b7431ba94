import type { Definition, Programs, Reference } from './definition.ts';
import type { Listing } from './listing.ts';
import { has, type Oracle } from './oracle.ts';
import type { Scaling } from './scaling.ts';
import type { Spec } from './spec.ts';

/** What explains an answer, and what people get wrong. */
export interface Teaching
  extends Reference, Omit<Programs, 'solutions'>, Pick<Definition, 'gasLimits'> {}

export interface Problem {
  spec: Spec;
  oracle: Oracle;
  teaching?: Teaching;
  scaling?: Scaling;
}

/** A source of problems. */
export interface Library {
  list(): Listing[];
  /** Takes an id that `list` gives. */
  open(id: string): Promise<Problem>;
}

/** What can be offered for a problem, going by the parts that it has. */
export const featuresOf = ({ oracle, teaching }: Problem) => ({
  reference: has(oracle, 'solve'),
  stress: has(oracle, 'generate', 'solve'),
  search: teaching?.search !== undefined,
  proofShowsMethod: teaching?.direct?.showsMethod ?? false,
  puzzle: teaching?.search?.reversible !== undefined,
});

export type Features = ReturnType<typeof featuresOf>;
