/** All that the page asks of the judge. It runs in a worker, so none of it can freeze the page. */
import type { JsonText } from '../../../judge/base/json.ts';
import { largest } from '../../../judge/base/sequences.ts';
import type { Findings } from '../../../judge/explain/bugs/find.ts';
import type { Complexity } from '../../../judge/explain/complexity/complexity.ts';
import { explain } from '../../../judge/explain/explain.ts';
import type { Explanation } from '../../../judge/explain/explanation.ts';
import { openReplay, type Replay, replayWindow } from '../../../judge/explain/replay/replay.ts';
import { diagnosticsOf } from '../../../judge/judging/diagnostics.ts';
import { foldCosts } from '../../../judge/judging/fold.ts';
import { type Judge, run, submit } from '../../../judge/judging/judge.ts';
import { failAgain, largeCaseOf } from '../../../judge/judging/large-failure.ts';
import { oracleFor } from '../../../judge/judging/left-out.ts';
import { stress } from '../../../judge/judging/stress.ts';
import type { FailedCase, Input, InputResult } from '../../../judge/judging/verdict.ts';
import { runVisible } from '../../../judge/judging/visible.ts';
import type { Language, Solution } from '../../../judge/languages/language.ts';
import { compile } from '../../../judge/languages/programs.ts';
import { shownFor } from '../../../judge/languages/shown.ts';
import type { WithWorkbench, Workbench } from '../../../judge/own/workbench.ts';
import type { Case } from '../../../judge/problem/oracle.ts';
import { featuresOf } from '../../../judge/problem/problem.ts';
import { outlineOf } from '../../../judge/problem/suite.ts';
import { answerCases, answerExamples } from '../../../judge/problem/typed/answer-cases.ts';
import { readAnyInput } from '../../../judge/problem/typed/any-input.ts';
import { catalogue } from '../../../problems/catalogue.ts';
import { viewCase } from '../results/case-view.ts';
import { workAhead, workNow } from './ahead.ts';
import { cachedBaselines } from './baselines.ts';
import { browserPool } from './browser-pool.ts';
import { complexityOf, noteAccepted } from './complexity.ts';
import type { Context, Progress } from './context.ts';
import { currentDownload, type Download, downloads, fetchEngine } from './engine-files.ts';
import { makeLarge, makeSuite } from './suites.ts';
import { visualiserTasks } from './visualiser-tasks.ts';
import { workbenchTasks } from './workbench-tasks.ts';

const PROGRESS_INTERVAL_MS = 125;

const judgeOf = ({ problem, signal }: Context<never>): Judge => ({
  problem,
  signal,
  pool: browserPool(),
});

function progressOf({ update }: Context<Progress>) {
  let last = 0;
  return (done: number, total: number) => {
    if (performance.now() - last < PROGRESS_INTERVAL_MS) return;
    last = performance.now();
    update({ done, total });
  };
}

const suiteOf = ({ problem }: Context<never>) => problem.oracle.suite();

/** The problem as its folder has it, which makes its cases on this thread. */
const uncached = ({ problem }: Context<never>) => catalogue.open(problem.spec.id);

export const tasks = {
  ...visualiserTasks,
  ...workbenchTasks,

  /** The engine is compiled for speed only once it has been used, so use it before the user does. */
  async warmUp(context: Context<never>, language: Language): Promise<void> {
    const { problem, signal } = context;
    await fetchEngine(language);
    const [reference] = shownFor(problem.spec, language);
    if (!reference || problem.spec.own) return;
    const program = await workAhead(reference.source, signal, (signal) =>
      compile(reference, problem.spec.calling, { pool: browserPool(), signal }),
    );
    if (program) await run(judgeOf(context), reference, await answerExamples(problem));
  },

  /** Tells of each download until it is stopped. A problem's own programs may start one too. */
  async watchDownloads({ signal, update }: Context<Download | undefined>): Promise<void> {
    let last = 0;
    function tell(): void {
      const download = currentDownload();
      if (download && performance.now() - last < PROGRESS_INTERVAL_MS) return;
      last = performance.now();
      update(download);
    }
    tell();
    signal.throwIfAborted();
    downloads.addEventListener('change', tell, { signal });
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
  },

  /** A generator is a whole program, however the problem calls its solutions. */
  diagnostics({ problem, signal }: Context<never>, solution: Solution, isGenerator: boolean) {
    const calling = isGenerator ? ({ kind: 'stdio' } as const) : problem.spec.calling;
    return workAhead(solution.source, signal, (signal) =>
      diagnosticsOf(solution, calling, { pool: browserPool(), signal }),
    );
  },

  open({ problem }: Context<never>) {
    const { inputs, ...workbench }: Workbench = (problem as WithWorkbench).workbench ?? {};
    return { ...problem.spec, features: featuresOf(problem), workbench };
  },

  examples: ({ problem }: Context<never>) => answerExamples(problem),

  answer: ({ problem }: Context<never>, text: string) => answerCases(problem, text),

  readInput: ({ problem }: Context<never>, text: string) => readAnyInput(problem, text),

  viewCase: ({ problem }: Context<never>, result: InputResult, language: Language) =>
    viewCase(problem.spec, result, language),

  /** Gets a catalogue problem's suite ready, and tells how far its generation is. */
  async prepareSuite(context: Context<Progress>): Promise<void> {
    const { spec, oracle } = context.problem;
    if (!spec.own) await oracle.suite(progressOf(context));
  },

  /** This and the next are what one judge worker asks of another. */
  makeSuite: async (context: Context<Progress>) =>
    makeSuite(await uncached(context), progressOf(context)),

  makeLarge: async (context: Context<never>, group: string) =>
    makeLarge(await uncached(context), group),

  run: (context: Context<Progress>, solution: Solution, cases: Case[], inputs: Input[]) =>
    workNow(solution.source, () =>
      runVisible(judgeOf(context), solution, cases, inputs, progressOf(context)),
    ),

  async submit(context: Context<Progress>, solution: Solution) {
    const suite = await suiteOf(context);
    const report = await workNow(solution.source, () =>
      submit(judgeOf(context), solution, suite, progressOf(context)),
    );
    if (report.verdict === 'accepted') noteAccepted(context.problem.spec, solution, report.costs);
    const oracle = oracleFor(context.problem, solution.language);
    const costs = foldCosts(report.costs, outlineOf(oracle, suite));
    const heaviest = costs.loadGas + largest(report.costs.gas);
    return { ...report, costs, heaviest, largeCase: largeCaseOf(oracle, report) };
  },

  failAgain: (context: Context<never>, solution: Solution, largeCase: string) =>
    failAgain(judgeOf(context), solution, largeCase),

  complexity: (context: Context<Complexity>, solution: Solution) =>
    complexityOf(judgeOf(context), solution, context.update),

  baselines: (context: Context<never>, language: Language) =>
    cachedBaselines(judgeOf(context), language),

  async explain(context: Context<Explanation>, solution: Solution, failure: FailedCase) {
    const { own, examples } = context.problem.spec;
    // Without any case of its own, a problem has no suite to compare the failure with.
    const hasSuite = context.hasStressPrograms || !own?.isSamplesOnly || examples.length > 0;
    const suite = hasSuite ? await suiteOf(context) : undefined;
    return explain(judgeOf(context), solution, failure, suite, context.update);
  },

  async findBugs(
    context: Context<Findings>,
    solution: Solution,
    failure: FailedCase,
    reduced?: FailedCase,
  ) {
    const { findBugs } = await import('../../../judge/explain/bugs/find.ts');
    return findBugs(judgeOf(context), solution, failure, await suiteOf(context), {
      reduced,
      onFindings: context.update,
    });
  },

  async followSearch(context: Context<never>, solution: Solution, args: JsonText) {
    const [{ openDebugSession }, { followSearch }] = await Promise.all([
      import('../../../judge/explain/bugs/find.ts'),
      import('../../../judge/explain/bugs/states.ts'),
    ]);
    return followSearch(await openDebugSession(judgeOf(context), solution), args);
  },

  /** With the user's own generator, no case counts as one that was tried before. */
  async stress(context: Context<Progress>, solution: Solution, seed: number) {
    const suite = context.hasStressPrograms ? [] : await suiteOf(context);
    const onProgress = progressOf(context);
    return stress(judgeOf(context), solution, suite, { seed }, (passed) =>
      onProgress(passed, Infinity),
    );
  },

  openReplay: (context: Context<never>, solution: Solution, args: JsonText) =>
    openReplay(judgeOf(context), solution, args),

  replayWindow: (
    context: Context<never>,
    replay: Replay,
    window: Parameters<typeof replayWindow>[2],
  ) => replayWindow(judgeOf(context), replay, window),
};

export type Tasks = typeof tasks;
