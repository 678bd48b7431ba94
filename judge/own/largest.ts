/** Runs a solution on the largest inputs that the limits allow. Nothing knows their answers, so none is checked. */
import { Refusal } from '../base/fault.ts';
import type { JsonText } from '../base/json.ts';
import { asCompileFailure, type Judge, judgeCases } from '../judging/judge.ts';
import { type CompileFailure, type FailedCase, isFailed, remarkOn } from '../judging/verdict.ts';
import type { Solution } from '../languages/language.ts';
import { compile } from '../languages/programs.ts';
import { RIGHT } from '../problem/oracle.ts';
import type { WithWorkbench } from './workbench.ts';

export interface Largest {
  title: string;
  /** Such as `n = 200,000`. */
  sizes: string[];
  args: JsonText;
}

export interface LargestRun extends Largest {
  verdict: 'finished' | FailedCase['verdict'];
  gas: number;
  memory: number;
  message?: string;
  line?: number;
}

export type LargestReport = CompileFailure | { verdict: LargestRun['verdict']; runs: LargestRun[] };

/** Each is valid, and is made when its turn comes. They are the same every time. */
export function* largestInputs({ workbench }: WithWorkbench): Generator<Largest> {
  if (!workbench?.inputs)
    throw new Refusal(
      workbench?.lack ?? 'This problem has its own largest cases, which a submission runs.',
    );
  const { largest, check } = workbench.inputs;
  const made = new Set<JsonText>();
  let complaint;
  for (const input of largest()) {
    const [args, broken] = [JSON.stringify(input.args), check(input.args)];
    complaint ??= broken;
    if (!broken && made.size < made.add(args).size) yield { ...input, args };
  }
  if (made.size === 0)
    throw new Refusal(
      `No valid input of the largest size could be made. Of one that was tried: ${complaint}`,
    );
}

/** It stops at the first that the program does not finish. */
export async function runLargest(judge: Judge, solution: Solution): Promise<LargestReport> {
  const { problem } = judge;
  const unchecked = {
    ...judge,
    problem: { ...problem, oracle: { ...problem.oracle, check: async () => RIGHT } },
  };
  const runs: LargestRun[] = [];
  try {
    for (const input of largestInputs(problem)) {
      const program = await compile(solution, problem.spec.calling, judge);
      for await (const result of judgeCases(unchecked, program, [
        { args: input.args, expected: 'null' },
      ])) {
        const verdict = isFailed(result) ? result.verdict : 'finished';
        runs.push({
          ...input,
          verdict,
          gas: result.gas,
          memory: result.memory,
          ...remarkOn(result),
        });
        if (verdict !== 'finished') return { verdict, runs };
      }
    }
  } catch (error) {
    return asCompileFailure(error);
  }
  return { verdict: 'finished', runs };
}
