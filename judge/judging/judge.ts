import { JudgeFault, Refusal } from '../base/fault.ts';
import { sum } from '../base/sequences.ts';
import { CompileError } from '../languages/compile-error.ts';
import { gasLimitOf, languageOfProgram, LANGUAGES, type Solution } from '../languages/language.ts';
import { compile } from '../languages/programs.ts';
import { prepared, runtimeFor, runtimeOf } from '../languages/runtimes.ts';
import type { Case, LargeCase, OnProgress, SuiteCase } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import { EXAMPLES_GROUP, largeCasesOf, outlineOf } from '../problem/suite.ts';
import { AIMED_GROUP } from '../problem/verdicts.ts';
import type { Program, Warning } from '../wasm/job.ts';
import type { Pool } from '../wasm/pool.ts';
import { aimedRounds } from './aimed/cases.ts';
import { judgeAimed } from './aimed/trial.ts';
import { grade, gradeDialogue } from './grade.ts';
import { oracleFor } from './left-out.ts';
import { affordable, withUnrunCosts } from './thinning.ts';
import { faultElsewhere } from './undefined-elsewhere.ts';
import {
  type CaseResult,
  type CompileFailure,
  type Costs,
  endedBy,
  type FailedCase,
  isFailed,
  type RunReport,
  type SubmitReport,
} from './verdict.ts';

/** What all judging needs. */
export interface Judge {
  problem: Problem;
  pool: Pool;
  signal?: AbortSignal;
}

export const withGasLimit = (judge: Judge, gasLimit: number): Judge => ({
  ...judge,
  problem: { ...judge.problem, spec: { ...judge.problem.spec, gasLimit, gasLimits: {} } },
});

export const withLarge = (judge: Judge, large: LargeCase[]): Judge => ({
  ...judge,
  problem: { ...judge.problem, oracle: { ...judge.problem.oracle, large } },
});

export interface JudgeOptions {
  gasLimit?: number;
  /** How many cases a worker may run ahead of the one being waited for. */
  lead?: number;
  /** Each case is checked for undefined behaviour, as examples and failures always are. */
  isThorough?: boolean;
}

/** Cases stop running ahead once their inputs and answers have this many characters. */
const MOST_AHEAD = 2e7;

const lengthOf = ({ args, expected }: Case): number => args.length + expected.length;

/**
 * The one judging loop. Cases run side by side but are yielded in order, so nothing a caller sees
 * depends on scheduling. Leaving the loop abandons the cases that had run ahead.
 */
export async function* judgeCases<C extends Case & { callLimit?: number; group?: string }>(
  { problem, pool, signal }: Judge,
  program: Program,
  cases: Iterable<C> | AsyncIterable<C>,
  {
    gasLimit = gasLimitOf(problem.spec, languageOfProgram(program)),
    lead = 128,
    isThorough,
  }: JudgeOptions = {},
): AsyncGenerator<C & CaseResult> {
  const abandon = new AbortController();
  const stop = () => abandon.abort(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener('abort', stop);

  async function judgeCase(item: C, isSuspect: boolean): Promise<C & CaseResult> {
    const job = { program, args: item.args, gasLimit, callLimit: item.callLimit, isSuspect };
    const { ending: raw, loaded, isUnchecked, ...measured } = await pool.run(job, abandon.signal);
    const mayBeUndefined = isUnchecked && raw.kind.startsWith('out-of') && !item.callLimit;
    const cause = mayBeUndefined && (await pool.run({ ...job, callLimit: 0 }, abandon.signal));
    const ending = runtimeOf(program).interpret(
      program,
      cause && cause.ending.kind === 'threw' ? cause.ending : raw,
    );
    if (ending.kind === 'halted') throw new JudgeFault('A replay was judged.');
    const ruling =
      (measured.dialogue && gradeDialogue(measured.dialogue, ending)) ??
      (await grade(problem, item, ending, loaded, languageOfProgram(program)));
    if (isUnchecked && !isSuspect && ruling.verdict === 'wrong-answer')
      return judgeCase(item, true);
    return { ...item, ...ruling, ...measured };
  }

  const running: Promise<C & CaseResult>[] = [];
  let ahead = 0;
  async function next(): Promise<C & CaseResult> {
    const result = await running.shift()!;
    ahead -= lengthOf(result);
    return result;
  }
  try {
    for await (const item of cases) {
      const result = judgeCase(item, isThorough || item.group === EXAMPLES_GROUP);
      // A case that ran ahead may fail before, or without, its turn to be awaited.
      result.catch(() => {});
      running.push(result);
      ahead += lengthOf(item);
      while (running.length >= pool.size * lead || ahead >= MOST_AHEAD) yield await next();
    }
    while (running.length > 0) yield await next();
  } finally {
    signal?.removeEventListener('abort', stop);
    abandon.abort();
  }
}

export function asCompileFailure(error: unknown): CompileFailure {
  if (!(error instanceof CompileError)) throw error;
  return { verdict: 'compile-error', message: error.message, line: error.line };
}

const warningsOf = ({ warnings }: Program): { warnings?: Warning[] } =>
  warnings?.length ? { warnings } : {};

/** Judges every case, whatever becomes of the others. */
export async function run(
  judge: Judge,
  solution: Solution,
  cases: Case[],
  onProgress?: OnProgress,
): Promise<RunReport> {
  if (cases.length === 0)
    throw new Refusal(
      judge.problem.spec.own?.obstacle ??
        'There is no case to run. Add a case, or edit the problem to give it an example.',
    );
  const results: CaseResult[] = [];
  try {
    const program = await compile(solution, judge.problem.spec.calling, judge);
    for await (const result of judgeCases(judge, program, cases, { isThorough: true })) {
      results.push(result);
      onProgress?.(results.length, cases.length);
    }
    const worst = results.find(isFailed) ?? results.find(({ verdict }) => verdict === 'unjudged');
    return { verdict: worst?.verdict ?? 'accepted', cases: results, ...warningsOf(program) };
  } catch (error) {
    return asCompileFailure(error);
  }
}

/** No large case is made for a program that fails a smaller one. */
async function* judgeHidden(judge: Judge, program: Program, suite: SuiteCase[]) {
  yield* judgeCases(judge, program, suite);
  yield* judgeCases(
    judge,
    program,
    largeCasesOf(oracleFor(judge.problem, languageOfProgram(program))),
  );
}

/** Judges `suite`, and then the problem's large cases, up to the first that fails. */
export async function judgeSuite(
  judge: Judge,
  solution: Solution,
  suite: SuiteCase[],
  onProgress?: OnProgress,
): Promise<SubmitReport> {
  const costs: Costs = { loadGas: 0, gas: [], memory: [] };
  const total = outlineOf(oracleFor(judge.problem, solution.language), suite).length;
  const tally = (lastGas = 0) => ({
    passed: costs.gas.length,
    total,
    gas: costs.loadGas + sum(costs.gas) + lastGas,
    costs,
  });
  try {
    const program = await compile(solution, judge.problem.spec.calling, judge);
    for await (const { group, work, ...result } of judgeHidden(judge, program, suite)) {
      costs.loadGas = result.loadGas;
      if (result.verdict !== 'accepted') {
        return { ...endedBy(result, group), ...tally(result.gas), ...warningsOf(program) };
      }
      costs.gas.push(result.gas);
      costs.memory.push(result.memory);
      onProgress?.(costs.gas.length, total);
    }
    return { verdict: 'accepted', ...tally(), ...warningsOf(program) };
  } catch (error) {
    return { verdict: 'compile-error', ...tally(), failure: asCompileFailure(error) };
  }
}

/** A whole program may set up for the largest input, whatever it is given. The examples show that. */
async function judgeAffordably(
  judge: Judge,
  solution: Solution,
  suite: SuiteCase[],
  onProgress?: OnProgress,
): Promise<SubmitReport> {
  const { problem } = judge;
  // A user's own tests are few, or were each chosen, so all are run.
  if (problem.spec.own || problem.spec.calling.kind !== 'stdio')
    return judgeSuite(judge, solution, suite, onProgress);
  const examples = suite.filter(({ group }) => group === EXAMPLES_GROUP);
  const opening = await judgeSuite(withLarge(judge, []), solution, examples);
  if (opening.verdict !== 'accepted')
    return { ...opening, total: outlineOf(oracleFor(problem, solution.language), suite).length };
  const kept = affordable(suite, opening.costs);
  const report = await judgeSuite(judge, solution, kept, onProgress);
  const isThinned = report.verdict === 'accepted' && kept.length < suite.length;
  return isThinned ? withUnrunCosts(report, suite, kept) : report;
}

async function withFaultElsewhere(
  judge: Judge,
  solution: Solution,
  suite: SuiteCase[],
  failure: FailedCase,
): Promise<FailedCase> {
  const { calling } = judge.problem.spec;
  const program = await compile(solution, calling, judge);
  const fault = await faultElsewhere(calling, suite, (cases) => judgeCases(judge, program, cases));
  return fault
    ? { ...failure, message: [failure.message, fault].filter(Boolean).join('\n') }
    : failure;
}

/** Judges the suite, and then the cases that are aimed at this source. Those add nothing to its costs. */
export async function submit(
  judge: Judge,
  solution: Solution,
  suite: SuiteCase[],
  onProgress?: OnProgress,
): Promise<SubmitReport> {
  const report = await judgeAffordably(judge, solution, suite, onProgress);
  const { problem } = judge;
  const { language } = solution;
  if (report.verdict === 'wrong-answer' && LANGUAGES[language].hasUndefinedBehaviour)
    return { ...report, failure: await withFaultElsewhere(judge, solution, suite, report.failure) };
  if (report.verdict !== 'accepted' || !problem.oracle.attempt) return report;
  const constants = await runtimeFor(language).constants({ source: prepared(solution), language });
  const program = await compile(solution, problem.spec.calling, judge);
  const { passed, total, failure } = await judgeAimed(
    await aimedRounds(problem, suite, constants),
    (cases, lead) => judgeCases(judge, program, cases, { lead }),
    suite.map(({ args }, at) => ({ args, gas: report.costs.gas[at] })),
  );
  if (!failure) return { ...report, aimed: passed };
  return {
    ...report,
    ...endedBy(failure, AIMED_GROUP),
    passed: report.passed + passed,
    total: report.total + total,
  };
}
