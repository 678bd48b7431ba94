import type { JsonText } from '../base/json.ts';
import type { Costs } from '../problem/problem.ts';

export const VERDICTS = {
  accepted: 'Accepted',
  'wrong-answer': 'Wrong Answer',
  'time-limit': 'Time Limit Exceeded',
  'memory-limit': 'Memory Limit Exceeded',
  'runtime-error': 'Runtime Error',
  'compile-error': 'Compile Error',
} as const;

export type Verdict = keyof typeof VERDICTS;

export interface Case {
  args: JsonText;
  expected: JsonText;
}

export type Finding =
  | { verdict: 'accepted'; actual: JsonText }
  | { verdict: 'wrong-answer'; actual: JsonText; message?: string }
  | { verdict: 'time-limit' | 'memory-limit'; message: string }
  | { verdict: 'runtime-error'; message: string; line?: number };

export type CaseResult = Case &
  Finding & { gas: number; loadGas: number; memory: number; log: string };

export type FailedCase = Exclude<CaseResult, { verdict: 'accepted' }>;

export const isFailed = (result: CaseResult): result is FailedCase => result.verdict !== 'accepted';

export interface CompileFailure {
  verdict: 'compile-error';
  message: string;
  line?: number;
}

export type RunReport = CompileFailure | { verdict: CaseResult['verdict']; cases: CaseResult[] };

export type SubmitReport = {
  /** How many cases come before the first that fails. */
  passed: number;
  total: number;
  /** The top-level code once, and every case up to the last one judged. */
  gas: number;
  /** For the cases that passed. */
  costs: Costs;
} & (
  | { verdict: 'accepted' }
  | { verdict: 'compile-error'; failure: CompileFailure }
  | { verdict: FailedCase['verdict']; failure: FailedCase; group: string }
);
