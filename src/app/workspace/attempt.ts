import type { Explanation } from '../../../judge/explain/explanation.ts';
import type { StressReport } from '../../../judge/judging/stress.ts';
import {
  type CaseResult,
  type FailedCase,
  failedCaseOf,
  isFailed,
  type RunReport,
} from '../../../judge/judging/verdict.ts';
import type { Solution } from '../../../judge/languages/language.ts';
import type { Rivals } from '../../../judge/own/rivals.ts';
import type { Answered } from '../../../judge/problem/typed/answer-cases.ts';
import type { WholeSubmission } from '../../storage/submissions.ts';
import type { Progress } from '../judging/context.ts';

export type TitledCase = Answered & { title: string };

export type Phase = 'running' | 'generating' | 'judging';

/** What the result pane shows. */
export type Attempt =
  | { kind: 'none' | 'stopped' }
  | { kind: 'busy'; phase: Phase; progress?: Progress }
  | { kind: 'ran'; solution: Solution; report: RunReport; cases: TitledCase[]; refused: string[] }
  | { kind: 'submitted'; submission: WholeSubmission }
  | {
      kind: 'stress';
      solution: Solution;
      rivals?: Rivals;
      seed: number;
      passed: number;
      report?: StressReport;
    }
  | { kind: 'refused' | 'fault'; message: string };

export type Ran = Extract<Attempt, { kind: 'ran' }>;

export const resultsOf = ({ report }: Ran): CaseResult[] =>
  report.verdict === 'compile-error' ? [] : report.cases;

/** Whether the attempt has a failing case to show. */
export function hasFailure(attempt: Attempt): boolean {
  if (attempt.kind === 'ran') return resultsOf(attempt).some(isFailed);
  if (attempt.kind === 'submitted') return !!failedCaseOf(attempt.submission.report);
  return attempt.kind === 'stress' && !!attempt.report && !!failedCaseOf(attempt.report);
}

/** The explanation of one failing case, as far as it has come. */
export interface Explaining {
  failure: FailedCase;
  explanation: Explanation;
  complete: boolean;
}
