/** Inputs that are made up for a problem. The code for them loads only when they are asked for. */
import type { Solution } from '../../../judge/languages/language.ts';
import { layOutArgs } from '../../../judge/problem/typed/show-args.ts';
import { excerptOf } from '../results/excerpt.ts';
import { workNow } from './ahead.ts';
import { browserPool } from './browser-pool.ts';
import type { Context } from './context.ts';

const INPUTS_SHOWN = 6;

export const workbenchTasks = {
  async someInputs({ problem }: Context<never>, seed: number, generator?: Solution) {
    const { roundsOf, someInputs } = await import('../../../judge/own/workbench.ts');
    const inputs = await someInputs(
      roundsOf(problem, browserPool(), generator),
      seed,
      INPUTS_SHOWN,
    );
    return inputs.map((args) => layOutArgs(problem.spec.calling, JSON.parse(args)));
  },

  /** An input reaches the page as a file, which costs it nothing until it is saved. */
  async runLargest({ problem, signal }: Context<never>, solution: Solution) {
    const { runLargest } = await import('../../../judge/own/largest.ts');
    const report = await workNow(solution.source, () =>
      runLargest({ problem, signal, pool: browserPool() }, solution),
    );
    if (report.verdict === 'compile-error') return report;
    const runs = report.runs.map(({ args, ...run }) => {
      const text = layOutArgs(problem.spec.calling, JSON.parse(args));
      return { ...run, excerpt: excerptOf(text).parts[0], file: new Blob([text]) };
    });
    return { verdict: report.verdict, runs };
  },
};
