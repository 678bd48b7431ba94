import { JudgeFault } from '../base/fault.ts';
import { compile, missingFunction } from '../languages/javascript/compile/compile.ts';
import { CompileError } from '../languages/javascript/compile/compile-error.ts';
import { correctLine } from '../languages/javascript/compile/error-lines.ts';
import type { Solution } from '../languages/language.ts';
import type { Costs, Definition } from '../problem/problem.ts';
import type { OnProgress, SuiteCase } from '../problem/suite.ts';
import type { Program } from '../wasm/job.ts';
import type { Pool } from '../wasm/pool.ts';
import { totalGas } from './costs.ts';
import { gasLimitOf, grade } from './grade.ts';
import type { Case, CaseResult, CompileFailure, RunReport, SubmitReport } from './verdict.ts';

/** What all judging needs. */
export interface Bench<P extends Definition = Definition> {
  problem: P;
  pool: Pool;
  signal?: AbortSignal;
}

export interface JudgeOptions {
  gasLimit?: number;
  /** How many cases a worker may run ahead of the one being waited for. */
  lead?: number;
}

/**
 * The one judging loop. Cases run side by side but are yielded in order, so nothing a caller sees
 * depends on scheduling. Leaving the loop abandons the cases that had run ahead.
 */
export async function* judgeCases<C extends Case>(
  { problem, pool, signal }: Bench,
  program: Program,
  cases: Iterable<C>,
  { gasLimit = gasLimitOf(problem), lead = 16 }: JudgeOptions = {},
): AsyncGenerator<C & CaseResult> {
  const abandon = new AbortController();
  const stop = () => abandon.abort(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener('abort', stop);

  async function judgeCase(item: C): Promise<C & CaseResult> {
    const job = { program, args: item.args, gasLimit };
    const { ending, loaded, ...measured } = await pool.run(job, abandon.signal);
    if (ending.kind === 'no-function') throw missingFunction(program);
    if (ending.kind === 'halted') throw new JudgeFault('A replay was judged.');
    if (ending.kind === 'threw')
      ending.line = correctLine(program.code, ending.message, ending.line);
    return { ...item, ...grade(problem, item, ending, loaded), ...measured };
  }

  const running: Promise<C & CaseResult>[] = [];
  try {
    for (const item of cases) {
      const result = judgeCase(item);
      // A case that ran ahead may fail before, or without, its turn to be awaited.
      result.catch(() => {});
      running.push(result);
      if (running.length >= pool.size * lead) yield await running.shift()!;
    }
    while (running.length > 0) yield await running.shift()!;
  } finally {
    signal?.removeEventListener('abort', stop);
    abandon.abort();
  }
}

export function asCompileFailure(error: unknown): CompileFailure {
  if (!(error instanceof CompileError)) throw error;
  return { verdict: 'compile-error', message: error.message, line: error.line };
}

/** Judges every case, whatever becomes of the others. */
export async function run(
  bench: Bench,
  solution: Solution,
  cases: Case[],
  onProgress?: OnProgress,
): Promise<RunReport> {
  const results: CaseResult[] = [];
  try {
    const program = await compile(solution, bench.problem);
    for await (const result of judgeCases(bench, program, cases)) {
      results.push(result);
      onProgress?.(results.length, cases.length);
    }
  } catch (error) {
    return asCompileFailure(error);
  }
  const failed = results.find(({ verdict }) => verdict !== 'accepted');
  return { verdict: failed?.verdict ?? 'accepted', cases: results };
}

/** Judges the suite up to its first failing case. */
export async function submit(
  bench: Bench,
  solution: Solution,
  suite: SuiteCase[],
  onProgress?: OnProgress,
): Promise<SubmitReport> {
  const costs: Costs = { loadGas: 0, gas: [], memory: [] };
  const tally = (lastGas = 0) => ({
    passed: costs.gas.length,
    total: suite.length,
    gas: totalGas(costs) + lastGas,
    costs,
  });
  try {
    const program = await compile(solution, bench.problem);
    for await (const { group, ...result } of judgeCases(bench, program, suite)) {
      costs.loadGas = result.loadGas;
      if (result.verdict !== 'accepted') {
        return { verdict: result.verdict, ...tally(result.gas), failure: result, group };
      }
      costs.gas.push(result.gas);
      costs.memory.push(result.memory);
      onProgress?.(costs.gas.length, suite.length);
    }
  } catch (error) {
    return { verdict: 'compile-error', ...tally(), failure: asCompileFailure(error) };
  }
  return { verdict: 'accepted', ...tally() };
}
