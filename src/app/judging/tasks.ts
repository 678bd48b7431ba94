/** All that the page asks of the judge. It runs in a worker, so none of it can freeze the page. */
import { JudgeFault } from '../../../judge/base/fault.ts';
import type { JsonText } from '../../../judge/base/json.ts';
import type { Findings } from '../../../judge/explain/bugs/find.ts';
import { explain } from '../../../judge/explain/explain.ts';
import type { Explanation } from '../../../judge/explain/explanation.ts';
import { openReplay, type Replay, replayWindow } from '../../../judge/explain/replay/replay.ts';
import { baselinesKey, measureBaselines } from '../../../judge/judging/baselines.ts';
import { foldCosts } from '../../../judge/judging/fold.ts';
import { type Judge, run, submit, withGasLimit } from '../../../judge/judging/judge.ts';
import { stress } from '../../../judge/judging/stress.ts';
import type { FailedCase } from '../../../judge/judging/verdict.ts';
import { type Language, LANGUAGES, type Solution } from '../../../judge/languages/language.ts';
import { shownFor } from '../../../judge/languages/shown.ts';
import type { Case, SuiteCase } from '../../../judge/problem/oracle.ts';
import { featuresOf, type Problem } from '../../../judge/problem/problem.ts';
import { hashSuite, outlineOf, packSuite, unpackSuite } from '../../../judge/problem/suite.ts';
import { answerCases, answerExamples } from '../../../judge/problem/typed/answer-cases.ts';
import { browserPool } from './browser-pool.ts';
import type { Context, Progress } from './context.ts';
import { fetchFiles } from './engine-files.ts';
import { visualiserTasks } from './visualiser-tasks.ts';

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

/** The last suite that proved whole, which spares hashing it for every submission. */
let checked: { problemId: string; text: unknown; suite: SuiteCase[] } | undefined;

function openSuite({ spec }: Problem, text: unknown): SuiteCase[] | undefined {
  if (checked?.problemId === spec.id && checked.text === text) return checked.suite;
  const suite = unpackSuite(spec, text);
  if (suite) checked = { problemId: spec.id, text, suite };
  return suite;
}

/** With no text, the suite is the oracle's own, which never leaves this worker. */
const suiteOf = async ({ problem }: Context<never>, text?: string): Promise<SuiteCase[]> =>
  text ? openSuite(problem, text)! : problem.oracle.suite();

export const tasks = {
  ...visualiserTasks,

  /** The engine is compiled for speed only once it has been used, so use it before the user does. */
  async warmUp(context: Context<Progress>, language: Language): Promise<void> {
    const onProgress = progressOf(context);
    await fetchFiles(LANGUAGES[language].downloads, ({ done, total }) => onProgress(done, total));
    const [reference] = shownFor(context.problem.spec, language);
    if (reference && !context.problem.spec.own)
      await run(judgeOf(context), reference, await answerExamples(context.problem));
  },

  /** With no gas, the source is read and none of it is run. */
  async syntaxError(context: Context<never>, solution: Solution) {
    const cases = context.problem.spec.examples
      .slice(0, 1)
      .map(({ args }) => ({ args: JSON.stringify(args), expected: 'null' }));
    const report = await run(withGasLimit(judgeOf(context), 0), solution, cases);
    return report.verdict === 'compile-error' ? report : undefined;
  },

  open: ({ problem }: Context<never>) => ({ ...problem.spec, features: featuresOf(problem) }),

  examples: ({ problem }: Context<never>) => answerExamples(problem),

  answer: ({ problem }: Context<never>, text: string) => answerCases(problem, text),

  isWholeSuite: ({ problem }: Context<never>, text: unknown) => !!openSuite(problem, text),

  async generateSuite(context: Context<Progress>): Promise<string> {
    const suite = await context.problem.oracle.suite(progressOf(context));
    if (hashSuite(suite) !== context.problem.spec.suiteHash) {
      throw new JudgeFault('The generated cases do not match this problem’s lock file.');
    }
    return packSuite(suite);
  },

  run: (context: Context<Progress>, solution: Solution, cases: Case[]) =>
    run(judgeOf(context), solution, cases, progressOf(context)),

  async submit(context: Context<Progress>, solution: Solution, suiteText: string) {
    const suite = await suiteOf(context, suiteText);
    const report = await submit(judgeOf(context), solution, suite, progressOf(context));
    return { ...report, costs: foldCosts(report.costs, outlineOf(context.problem.oracle, suite)) };
  },

  baselinesKey: ({ problem }: Context<never>, language: Language) =>
    baselinesKey(problem.spec, language),

  baselines: async (context: Context<never>, language: Language, suiteText: string) =>
    measureBaselines(judgeOf(context), language, await suiteOf(context, suiteText)),

  explain: async (
    context: Context<Explanation>,
    solution: Solution,
    failure: FailedCase,
    suiteText?: string,
  ) =>
    explain(
      judgeOf(context),
      solution,
      failure,
      suiteText === undefined ? undefined : await suiteOf(context, suiteText),
      context.update,
    ),

  async findBugs(
    context: Context<Findings>,
    solution: Solution,
    failure: FailedCase,
    suiteText: string,
    reduced?: FailedCase,
  ) {
    const { findBugs } = await import('../../../judge/explain/bugs/find.ts');
    return findBugs(judgeOf(context), solution, failure, await suiteOf(context, suiteText), {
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

  /** Without a suite, no case counts as one that was tried before. */
  async stress(
    context: Context<Progress>,
    solution: Solution,
    suiteText: string | undefined,
    seed: number,
  ) {
    const [suite, onProgress] = [
      suiteText === undefined ? [] : await suiteOf(context, suiteText),
      progressOf(context),
    ];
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
