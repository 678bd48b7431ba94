import { Refusal } from '../../base/fault.ts';
import type { Json } from '../../base/json.ts';
import { clip } from '../../base/text.ts';
import { type Evidenced, solveDiscreetly } from '../evidence.ts';
import type { Case } from '../oracle.ts';
import type { Problem } from '../problem.ts';
import { type ReadCase, readCases, type RefusedCase } from './read-cases.ts';

export interface Answered extends Case, Omit<Evidenced, 'expected'> {
  kind: 'answered';
  /** It could be a hidden case. */
  fair: boolean;
  /** Something about the case that its author may not have meant. */
  note?: string;
}

/** For valid arguments. `known` stands where the problem has no reference. */
export async function answerArgs(
  { oracle, teaching }: Problem,
  args: Json[],
  known?: Json,
): Promise<Answered> {
  const base = { kind: 'answered', fair: true, args: JSON.stringify(args) } as const;
  if (teaching) {
    const solved = solveDiscreetly(teaching, args);
    return { ...solved, ...base, expected: JSON.stringify(solved.expected) };
  }
  if (oracle.solve) return { ...base, expected: (await oracle.solve(base.args)).expected };
  if (known !== undefined) return { ...base, expected: JSON.stringify(known) };
  throw new Refusal(
    'This problem has no reference solution, so end the case with a line “Output:” and its answer.',
  );
}

export const answerExamples = (problem: Problem): Promise<Answered[]> =>
  Promise.all(
    problem.spec.examples.map(({ args, expected }) => answerArgs(problem, args, expected)),
  );

export async function answerCase(
  problem: Problem,
  read: ReadCase,
): Promise<Answered | RefusedCase> {
  const { oracle } = problem;
  const { args, claimed, refuse } = read;
  const validity = (await oracle.validate?.(args)) ?? { kind: 'fair' };
  if (validity.kind === 'invalid') return refuse(validity.why);
  const answered = await answerArgs(problem, args, claimed);
  if (validity.kind === 'unfair') return { ...answered, fair: false, note: validity.why };
  const pasted = JSON.stringify(claimed);
  const disagrees =
    claimed !== undefined && (await oracle.check(answered, pasted)).kind === 'wrong';
  const disagreement =
    disagrees &&
    `The pasted output, ${clip(pasted, 40)}, is not the answer that the judge expects.`;
  return { ...answered, note: disagreement || read.note };
}

/** Reads a user's own cases, and has the reference answer each valid one. */
export const answerCases = async (
  problem: Problem,
  text: string,
): Promise<(Answered | RefusedCase)[]> =>
  Promise.all(
    readCases(problem.spec.calling, text).map((read) =>
      read.kind === 'refused' ? read : answerCase(problem, read),
    ),
  );
