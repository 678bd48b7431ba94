import type { Mistake, Programs } from './problem.ts';

export function sourceOf({ solutions }: Programs, { id, program }: Mistake): string {
  if (typeof program === 'string') return program;
  const base = solutions.find((solution) => solution.id === program.solution);
  if (!base) throw new Error(`Mistake "${id}" edits "${program.solution}", which does not exist.`);
  const pieces = base.source.split(program.find);
  if (pieces.length !== 2) {
    throw new Error(`The edit of mistake "${id}" must match once, not ${pieces.length - 1} times.`);
  }
  return pieces.join(program.replace);
}
