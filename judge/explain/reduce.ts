import { type Json, typeOfValue } from '../base/json.ts';
import { gasLimitOf } from '../judging/grade.ts';
import { type Bench, judgeCases } from '../judging/judge.ts';
import type { CaseResult, FailedCase } from '../judging/verdict.ts';
import type { Definition } from '../problem/problem.ts';
import { solve } from '../problem/reference.ts';
import { interleave } from '../problem/shapes/cuts.ts';
import { smaller } from '../problem/shapes/shape.ts';
import { isFair } from '../problem/signature.ts';
import type { Program } from '../wasm/job.ts';
import type { Reduction } from './explanation.ts';

/** Counted in gas and not in time, so that a reduction repeats exactly. */
const BUDGET = 5e9;

/** What the judge's own work costs from that budget. */
const PRICES = { character: 150, state: 3000, run: 1e6 };

/** Inputs that are one step simpler than `args`, large steps first. Some may be invalid. */
export function smallerArgs(definition: Definition, args: Json[]): Iterable<Json[]> {
  const byShape = Object.values(definition.params).map(function* (shape, index) {
    for (const value of smaller(shape, args[index])) yield args.with(index, value);
  });
  return interleave([definition.smaller?.(...args) ?? [], ...byShape]);
}

export function failsAlike(a: FailedCase, b: CaseResult): b is FailedCase {
  if (a.verdict === 'wrong-answer' && b.verdict === 'wrong-answer') {
    return typeOfValue(a.actual) === typeOfValue(b.actual);
  }
  if (a.verdict === 'runtime-error' && b.verdict === 'runtime-error') {
    // The rest of a message may quote the input.
    const errorName = ({ message }: typeof a) => message.split(/[: ]/)[0];
    return a.line === b.line && errorName(a) === errorName(b);
  }
  return false;
}

/** `onStep` gets each smaller failing case as it is adopted. */
export async function reduce(
  bench: Bench,
  program: Program,
  failure: FailedCase,
  onStep?: (result: FailedCase) => void,
): Promise<Reduction> {
  const { problem } = bench;
  const tried = new Set([failure.args]);
  let [result, steps, budget] = [failure, 0, BUDGET];

  /** Looks through the candidates from the one at `from`, and gives the first that fails alike. */
  async function pass(from: number): Promise<{ at: number; found: FailedCase } | undefined> {
    let overhead = 0;
    let gas = 0;
    function* candidates() {
      let at = -1;
      for (const args of smallerArgs(problem, JSON.parse(result.args))) {
        overhead += PRICES.character * result.args.length;
        if (overhead > budget) return;
        if (++at < from) continue;
        const text = JSON.stringify(args);
        if (tried.has(text) || !isFair(problem, args)) continue;
        const { expected, reached } = solve(problem, args);
        overhead += PRICES.state * reached + PRICES.run;
        // Each carries the bill so far, so that candidates which only ran ahead cost nothing.
        yield { args: text, expected: JSON.stringify(expected), at, bill: overhead };
      }
    }

    const gasLimit = Math.min(
      gasLimitOf(problem),
      Math.max(1e9, 2 * (failure.gas + failure.loadGas)),
    );
    const judged = judgeCases(bench, program, candidates(), { gasLimit, lead: 1 });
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
