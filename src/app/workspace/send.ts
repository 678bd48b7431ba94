/** What Run and Submit ask of the judge, and what is recorded. It knows nothing of what is on show. */
import type { StressReport } from '../../../judge/judging/stress.ts';
import { isFailed } from '../../../judge/judging/verdict.ts';
import type { Solution } from '../../../judge/languages/language.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import type { Verdict } from '../../../judge/problem/verdicts.ts';
import type { Outcome } from '../../progress/session.ts';
import { solves } from '../../progress/standing.ts';
import { withFailure, withoutLargeCase } from '../../storage/large-case.ts';
import { withShortOutput } from '../../storage/long-output.ts';
import type { WholeSubmission } from '../../storage/records.ts';
import { newSubmission, saveSubmissions } from '../../storage/submissions.ts';
import { measureSolve } from '../complexity/measuring.svelte.ts';
import { ask } from '../judging/client.ts';
import type { Progress } from '../judging/context.ts';
import { write } from '../state/storage-health.svelte.ts';
import { type Attempt, type Phase, type Ran, resultsOf } from './attempt.ts';
import { gatherCases } from './gather-cases.ts';
import type { OwnCase } from './own-cases.ts';

export interface Sending {
  problem: Spec;
  solution: Solution;
  signal: AbortSignal;
  onProgress(phase: Phase, progress?: Progress): void;
  /** A Submit shows no case, as in a contest. */
  isVerdictOnly?: boolean;
}

export type Sent = Extract<Attempt, { kind: 'ran' | 'submitted' | 'unjudged' }>;

export const verdictOf = (sent: Sent): Verdict =>
  sent.kind === 'unjudged'
    ? 'unjudged'
    : sent.kind === 'ran'
      ? sent.report.verdict
      : sent.submission.verdict;

export const save = (submission: WholeSubmission): Promise<void> =>
  write(submission.id, () => saveSubmissions([withShortOutput(withoutLargeCase(submission))]));

/** Runs a stored submission on the large case that it failed, which was not stored with it. */
export async function withLargeCase(submission: WholeSubmission, signal: AbortSignal) {
  const { problemId, source, language, report } = submission;
  const solution = { source, language };
  return withFailure(
    submission,
    await ask('failAgain', { problemId, signal }, solution, report.largeCase!),
  );
}

export function prepareSuite({ problem, signal, onProgress }: Omit<Sending, 'solution'>) {
  const onUpdate = (progress: Progress) => onProgress('generating', progress);
  return ask('prepareSuite', { problemId: problem.id, signal, onUpdate });
}

export async function sendRun(
  { problem, solution, signal, onProgress }: Sending,
  own: OwnCase[],
): Promise<Ran> {
  const onUpdate = (progress?: Progress) => onProgress('running', progress);
  onUpdate();
  const { cases, inputs, refused } = await gatherCases(problem.id, own);
  const report = await ask(
    'run',
    { problemId: problem.id, signal, onUpdate },
    solution,
    cases.map(({ args, expected }) => ({ args, expected })),
    inputs.map(({ args, expected }) => ({ args, expected })),
  );
  return { kind: 'ran', solution, report, cases, inputs, refused };
}

/** The cases in `own` must pass first, unless they break a promise. */
export async function sendSubmit(
  sending: Sending,
  own: OwnCase[],
  sentAt: number,
  onOutcome: (outcome: Outcome) => void,
): Promise<Sent> {
  const { problem, solution, signal, onProgress, isVerdictOnly } = sending;
  if (own.length > 0) {
    const ran = await sendRun(sending, own);
    const fails = resultsOf(ran).some(
      (result, i) => i >= problem.examples.length && isFailed(result) && ran.cases[i].fair,
    );
    if (fails) {
      onOutcome({ sentAt, accepted: false });
      return { ...ran, heldBack: true };
    }
  }
  const onUpdate = (progress?: Progress) => onProgress('judging', progress);
  onUpdate();
  await prepareSuite(sending);
  const report = await ask('submit', { problemId: problem.id, signal, onUpdate }, solution);
  const { verdict, passed, total } = report;
  /** Where there are only samples, none is hidden, and all of them help to tell whether it is wrong. */
  const wholeRun = async () =>
    !isVerdictOnly &&
    problem.own?.isSamplesOnly &&
    (verdict === 'wrong-answer' || verdict === 'unjudged')
      ? sendRun(sending, [])
      : undefined;
  if (report.verdict === 'unjudged')
    return (
      (await wholeRun()) ?? { kind: 'unjudged', solution, result: report.failure, passed, total }
    );

  const submission = newSubmission(problem, solution, report);
  // Saved before it is shown, so that a verdict which was seen is there after a reload.
  const saving = save(submission);
  onOutcome({ sentAt, accepted: verdict === 'accepted', submission });
  if (solves(submission, problem)) measureSolve(submission);
  await saving;
  return (await wholeRun()) ?? { kind: 'submitted', submission };
}

/** A failure that Stress found, as it stands among the submissions. */
export function stressFailure(
  problem: Spec,
  solution: Solution,
  report: StressReport,
): WholeSubmission | undefined {
  if (
    report.verdict === 'accepted' ||
    report.verdict === 'compile-error' ||
    report.verdict === 'unjudged'
  )
    return undefined;
  const { verdict, failure, group, passed } = report;
  const costs = { loadGas: failure.loadGas, gas: [], memory: [] };
  const tally = { passed, total: passed + 1, gas: failure.gas, costs };
  return {
    ...newSubmission(problem, solution, { verdict, failure, group, ...tally }),
    byStress: true,
  };
}
