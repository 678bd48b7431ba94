import { type Json, typeOfValue } from '../base/json.ts';
import { type Judge, judgeCases } from '../judging/judge.ts';
import type { CaseResult, FailedCase } from '../judging/verdict.ts';
import { gasLimitOf, languageOfProgram } from '../languages/language.ts';
import { has } from '../problem/oracle.ts';
import type { Program } from '../wasm/job.ts';
import type { Reduction } from './explanation.ts';
import { wrongAnswerIn } from './mismatch.ts';

/** Counted in gas and not in time, so that a reduction repeats exactly. */
const BUDGET = 5e9;

/** What the judge's own work costs from that budget. */
const PRICES = { character: 150, work: 3000, run: 1e6 };

export function failsAlike(a: FailedCase, b: CaseResult): b is FailedCase {
  if (a.verdict === 'wrong-answer' && b.verdict === 'wrong-answer') {
    return typeOfValue(a.actual) === typeOfValue(b.actual);
  }
  if (a.verdict === 'runtime-error' && b.verdict === 'runtime-error') {
    // Submissions that were stored by version 1 do not name their error.
    return a.line === b.line && (a.error ?? b.error) === b.error;
  }
  return false;
}

/** `onStep` gets each smaller failing case as it is adopted. Nothing if the oracle cannot shrink. */
export async function reduce(
  judge: Judge,
  program: Program,
  failure: FailedCase,
  onStep?: (result: FailedCase) => void,
): Promise<Reduction | undefined> {
  const { spec, oracle } = judge.problem;
  if (!has(oracle, 'shrink', 'validate', 'solve')) return undefined;
  const { shrink, validate, solve } = oracle;
  const workPrice = spec.workUnit === 'states' ? PRICES.work : PRICES.character;
  const tried = new Set([failure.args]);
  let [result, steps, budget] = [failure, 0, BUDGET];

  /** Among thousands of queries or tests, halving would spend the budget before it found the wrong one. */
  async function* stepsFrom(from: FailedCase): AsyncGenerator<Json[]> {
    const wrong = from.verdict === 'wrong-answer' && wrongAnswerIn(spec, from, from.actual);
    if (wrong) yield* [[wrong.alone()], [wrong.upTo()]];
    yield* shrink(JSON.parse(from.args));
  }

  /** Looks through the candidates from the one at `from`, and gives the first that fails alike. */
  async function pass(from: number): Promise<{ at: number; found: FailedCase } | undefined> {
    let overhead = 0;
    let gas = 0;
    async function* candidates() {
      // How far this runs ahead of the results depends on the pool, so it must not learn from them.
      const skipped = new Set(tried);
      let at = -1;
      for await (const args of stepsFrom(result)) {
        overhead += PRICES.character * result.args.length;
        if (overhead > budget) return;
        if (++at < from) continue;
        const text = JSON.stringify(args);
        if (skipped.has(text) || (await validate(args)).kind !== 'fair') continue;
        skipped.add(text);
        const { expected, work } = await solve(text);
        overhead += workPrice * work + PRICES.run;
        // Each carries the bill so far, so that candidates which only ran ahead cost nothing.
        yield { args: text, expected, at, bill: overhead };
      }
    }

    const gasLimit = Math.min(
      gasLimitOf(spec, languageOfProgram(program)),
      Math.max(1e9, 2 * (failure.gas + failure.loadGas)),
    );
    const judged = judgeCases(judge, program, candidates(), { gasLimit, lead: 1 });
    for await (const { at, bill, ...outcome } of judged) {
      tried.add(outcome.args);
      gas += outcome.gas;
      const found = failsAlike(failure, outcome) && outcome;
      if (found || gas + bill > budget) {
        budget -= gas + bill;
        return found ? { at, found } : undefined;
      }
    }
    budget -= gas + overhead;
  }

  // After a success, carry on from the same place: the candidates before it have only just failed.
  for (let from = 0; budget >= 0;) {
    const step = await pass(from);
    if (!step && from === 0) break;
    from = step?.at ?? 0;
    if (!step) continue;
    result = step.found;
    steps++;
    onStep?.(result);
  }
  return { result, steps, minimal: budget >= 0 };
}
