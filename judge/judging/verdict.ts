import type { JsonText } from '../base/json.ts';
import type { Case } from '../problem/oracle.ts';
import type { Dialogue } from '../wasm/dialogue.ts';
import type { Warning } from '../wasm/job.ts';

/** What a program cost on each case of a suite. */
export interface Costs {
  /** The top-level code, which runs once. */
  loadGas: number;
  gas: number[];
  memory: number[];
}

export type Ruling =
  | { verdict: 'accepted'; actual: JsonText }
  | { verdict: 'wrong-answer'; actual: JsonText; message?: string; nothing?: boolean }
  | { verdict: 'unjudged'; actual: JsonText; message: string }
  | { verdict: 'time-limit' | 'memory-limit'; message: string }
  | { verdict: 'runtime-error'; message: string; line?: number; error?: string };

interface Measured {
  gas: number;
  loadGas: number;
  memory: number;
  log: string;
  dialogue?: Dialogue;
}

export type CaseResult = Case & Ruling & Measured;

/** What is run without the oracle. Only the user can have given it an answer. */
export type Input = Pick<Case, 'args'> & Partial<Case>;

/** Any case's result is one of these too. */
export type InputResult = Input & (Ruling | { verdict: 'finished'; actual: JsonText }) & Measured;

/** It has neither passed nor failed. */
export type UnjudgedCase = Extract<CaseResult, { verdict: 'unjudged' }>;

export type FailedCase = Exclude<CaseResult, { verdict: 'accepted' | 'unjudged' }>;

export const isFailure = (verdict: InputResult['verdict']): boolean =>
  verdict !== 'accepted' && verdict !== 'unjudged' && verdict !== 'finished';

export const isFailed = (result: CaseResult): result is FailedCase => isFailure(result.verdict);

/** What the program answered, if it did. */
export const actualOf = (result: Ruling | InputResult): JsonText | undefined =>
  result.verdict === 'accepted' ||
  result.verdict === 'finished' ||
  result.verdict === 'wrong-answer' ||
  result.verdict === 'unjudged'
    ? result.actual
    : undefined;

/** What the judge has to say of a result, and of which line. */
export function remarkOn(result: Ruling | InputResult | CompileFailure): {
  message?: string;
  line?: number;
} {
  if (result.verdict === 'accepted' || result.verdict === 'finished') return {};
  const hasLine = result.verdict === 'runtime-error' || result.verdict === 'compile-error';
  return { message: result.message, line: hasLine ? result.line : undefined };
}

export interface CompileFailure {
  verdict: 'compile-error';
  message: string;
  line?: number;
}

export type RunReport =
  CompileFailure | { verdict: CaseResult['verdict']; cases: CaseResult[]; warnings?: Warning[] };

/** Small cases that an accepted program was too costly to be run on, and the gas that each counts as. */
export interface Thinning {
  cases: number;
  gas: number;
}

export type SubmitReport = {
  /** How many cases come before the first that fails. */
  passed: number;
  /** The suite's cases, and the aimed ones too if it is one of those that fails. */
  total: number;
  /** How many aimed cases an accepted program passed besides. */
  aimed?: number;
  thinning?: Thinning;
  /** The top-level code once, and every case up to the last one judged. */
  gas: number;
  /** For the cases that passed. */
  costs: Costs;
  /** The compiler's, if it has any. */
  warnings?: Warning[];
} & Conclusion;

/** How a run of many cases ended. */
export type Conclusion =
  | { verdict: 'accepted' }
  | { verdict: 'compile-error'; failure: CompileFailure }
  | { verdict: 'unjudged'; failure: UnjudgedCase; group: string }
  | { verdict: FailedCase['verdict']; failure: FailedCase; group: string };

/** A run of many cases ends at the first that is not accepted. */
export const endedBy = (failure: FailedCase | UnjudgedCase, group: string): Conclusion =>
  failure.verdict === 'unjudged'
    ? { verdict: 'unjudged', failure, group }
    : { verdict: failure.verdict, failure, group };

export const failedCaseOf = (report: Conclusion): FailedCase | undefined =>
  report.verdict === 'accepted' ||
  report.verdict === 'compile-error' ||
  report.verdict === 'unjudged'
    ? undefined
    : report.failure;
