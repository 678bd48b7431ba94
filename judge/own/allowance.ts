/** The user's word that an answer which differs from the expected one is right. */
import type { JsonText } from '../base/json.ts';
import type { FailedCase } from '../judging/verdict.ts';
import type { Spec } from '../problem/spec.ts';
import { isOfAnotherType, type Leniency, leniencyFor } from './compare.ts';
import type { OwnProblem } from './format.ts';
import { SEVERAL_ANSWERS } from './import/notes.ts';

/** It gave an answer of the right kind, to a problem on which the user has the last word. */
export function isOpenToQuestion(
  { own, calling }: Spec,
  failure: FailedCase,
): failure is Extract<FailedCase, { verdict: 'wrong-answer' }> {
  if (!own?.isAdjustable || failure.verdict !== 'wrong-answer') return false;
  const { actual, expected, nothing } = failure;
  const isSilent = calling.kind === 'stdio' ? actual === '""' : nothing;
  return !isSilent && !isOfAnotherType(actual, expected);
}

/** It missed a mere sample, or is off only in its order or its decimals. */
export function mayBeRight(spec: Spec, failure: FailedCase): boolean {
  if (!isOpenToQuestion(spec, failure)) return false;
  const { own, calling, examples } = spec;
  const isSample =
    own!.isSamplesOnly && examples.some(({ args }) => JSON.stringify(args) === failure.args);
  return isSample || !!leniencyFor(calling, own!.comparison!, failure.actual, failure.expected);
}

export type Allowance =
  { kind: 'leniency'; leniency: Leniency } | { kind: 'answer'; args: JsonText; answer: JsonText };

export function allowing(problem: OwnProblem, allowance: Allowance): OwnProblem {
  if (allowance.kind === 'leniency') return { ...problem, ...allowance.leniency.change };
  const { args, answer } = allowance;
  return {
    ...problem,
    otherAnswers: [...(problem.otherAnswers ?? []), { args, answer }],
    // Where one case has two right answers, so may the rest.
    obstacle: problem.obstacle ?? { kind: 'checker', text: SEVERAL_ANSWERS },
  };
}
