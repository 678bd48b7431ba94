/** All that the page asks of the judge. It runs in a worker, so none of it can freeze the page. */
import { JudgeFault } from '../../../judge/base/fault.ts';
import type { JsonText } from '../../../judge/base/json.ts';
import { explain } from '../../../judge/explain/explain.ts';
import type { Explanation } from '../../../judge/explain/explanation.ts';
import { openReplay, type Replay, replayWindow } from '../../../judge/explain/replay/replay.ts';
import { type Bench, run, submit } from '../../../judge/judging/judge.ts';
import { stress } from '../../../judge/judging/stress.ts';
import type { Case, FailedCase } from '../../../judge/judging/verdict.ts';
import type { Solution } from '../../../judge/languages/language.ts';
import type { Problem } from '../../../judge/problem/problem.ts';
import { isFair } from '../../../judge/problem/signature.ts';
import type { SuiteCase } from '../../../judge/problem/suite.ts';
import { generateSuite, hashSuite, packSuite, unpackSuite } from '../../../judge/problem/suite.ts';
import { answerArgs, answerCases } from '../../../judge/problem/typed/answer-cases.ts';
import type { Pool } from '../../../judge/wasm/pool.ts';
import { createBrowserPool } from './browser-pool.ts';
import { visualiserTasks } from './visualiser-tasks.ts';

export interface Progress {
  done: number;
  total: number;
}

export interface Context<Update> {
  problem: Problem;
  signal: AbortSignal;
  update(update: Update): void;
}

const PROGRESS_INTERVAL_MS = 125;

let pool: Pool | undefined;

const benchOf = ({ problem, signal }: Context<never>): Bench<Problem> => ({
  problem,
  signal,
  pool: (pool ??= createBrowserPool()),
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

function openSuite(problem: Problem, text: unknown): SuiteCase[] | undefined {
  if (checked?.problemId === problem.id && checked.text === text) return checked.suite;
  const suite = unpackSuite(problem, text);
  if (suite) checked = { problemId: problem.id, text, suite };
  return suite;
}

const examplesOf = ({ problem }: Context<never>) =>
  problem.examples.map(({ args }) => answerArgs(problem, args));

export const tasks = {
  ...visualiserTasks,

  /** The engine is compiled for speed only once it has been used, so use it before the user does. */
  async warmUp(context: Context<never>): Promise<void> {
    const { source } = context.problem.solutions[0];
    await run(benchOf(context), { source, language: 'js' }, examplesOf(context));
  },

  examples: examplesOf,

  answer: ({ problem }: Context<never>, text: string) => answerCases(problem, text),

  isAnyFair: ({ problem }: Context<never>, cases: JsonText[]) =>
    cases.some((args) => isFair(problem, JSON.parse(args))),

  isWholeSuite: ({ problem }: Context<never>, text: unknown) => !!openSuite(problem, text),

  generateSuite(context: Context<Progress>): string {
    const suite = generateSuite(context.problem, progressOf(context));
    if (hashSuite(suite) !== context.problem.lock.hash) {
      throw new JudgeFault('The generated cases do not match this problem’s lock file.');
    }
    return packSuite(suite);
  },

  run: (context: Context<Progress>, solution: Solution, cases: Case[]) =>
    run(benchOf(context), solution, cases, progressOf(context)),

  submit: (context: Context<Progress>, solution: Solution, suiteText: string) =>
    submit(benchOf(context), solution, openSuite(context.problem, suiteText)!, progressOf(context)),

  explain: (
    context: Context<Explanation>,
    solution: Solution,
    failure: FailedCase,
    suiteText?: string,
  ) =>
    explain(
      benchOf(context),
      solution,
      failure,
      openSuite(context.problem, suiteText),
      context.update,
    ),

  stress(context: Context<Progress>, solution: Solution, suiteText: string, seed: number) {
    const [suite, onProgress] = [openSuite(context.problem, suiteText)!, progressOf(context)];
    return stress(benchOf(context), solution, suite, { seed }, (passed) =>
      onProgress(passed, Infinity),
    );
  },

  openReplay: (context: Context<never>, solution: Solution, args: JsonText) =>
    openReplay(benchOf(context), solution, args),

  replayWindow: (
    context: Context<never>,
    replay: Replay,
    window: Parameters<typeof replayWindow>[2],
  ) => replayWindow(benchOf(context), replay, window),
};

export type Tasks = typeof tasks;
