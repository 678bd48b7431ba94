import type { Explanation } from '../../../judge/explain/explanation.ts';
import type { StressReport } from '../../../judge/judging/stress.ts';
import {
  type CaseResult,
  type FailedCase,
  failedCaseOf,
  type Input,
  type UnjudgedCase,
} from '../../../judge/judging/verdict.ts';
import type { VisibleReport } from '../../../judge/judging/visible.ts';
import type { Solution } from '../../../judge/languages/language.ts';
import type { StressPrograms } from '../../../judge/own/stress-programs.ts';
import type { Answered } from '../../../judge/problem/typed/answer-cases.ts';
import type { WholeSubmission } from '../../storage/records.ts';
import type { ResultOf } from '../judging/client.ts';
import type { Progress } from '../judging/context.ts';

export interface Titled {
  title: string;
  /** That of the user's case. An example has none. */
  name?: string;
  note?: string;
  /** Its output may be kept as the expected one. */
  keeping?: { digest: string };
}

export type TitledCase = Answered & Titled;

export type TitledInput = Input & Titled;

export type Phase = 'running' | 'generating' | 'judging';

/** What the result pane shows. */
export type Attempt =
  | { kind: 'none' | 'stopped' }
  | { kind: 'busy'; phase: Phase; progress?: Progress }
  | {
      kind: 'ran';
      solution: Solution;
      report: VisibleReport;
      cases: TitledCase[];
      inputs: TitledInput[];
      refused: string[];
      /** It took the place of a submission, as a case of the user's own failed. */
      heldBack?: boolean;
    }
  | { kind: 'submitted'; submission: WholeSubmission }
  /** A submission that ended at a case with no verdict. It is not recorded. */
  | { kind: 'unjudged'; solution: Solution; result: UnjudgedCase; passed: number; total: number }
  | {
      kind: 'stress';
      solution: Solution;
      stressPrograms?: StressPrograms;
      seed: number;
      passed: number;
      report?: StressReport;
    }
  | { kind: 'largest'; solution: Solution; report: ResultOf<'runLargest'> }
  | { kind: 'refused' | 'fault'; message: string };

export type Ran = Extract<Attempt, { kind: 'ran' }>;

export const resultsOf = ({ report }: Ran): CaseResult[] =>
  report.verdict === 'compile-error' ? [] : report.cases;

/** Whether the attempt has more to show than a line or two. */
export function hasResult(attempt: Attempt): boolean {
  if (attempt.kind === 'ran' || attempt.kind === 'largest')
    return attempt.report.verdict !== 'compile-error';
  if (attempt.kind === 'submitted') return attempt.submission.verdict !== 'compile-error';
  if (attempt.kind === 'stress')
    return (
      !!attempt.report && (attempt.report.verdict === 'unjudged' || !!failedCaseOf(attempt.report))
    );
  return attempt.kind === 'unjudged';
}

/** The explanation of one failing case, as far as it has come. */
export interface Explaining {
  failure: FailedCase;
  explanation: Explanation;
  complete: boolean;
  /** Why it will not be complete. */
  fault?: string;
}
