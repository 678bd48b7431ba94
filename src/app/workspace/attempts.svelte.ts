import { createContext } from 'svelte';
import { messageOf } from '../../../judge/base/fault.ts';
import { newSeed } from '../../../judge/base/seed.ts';
import type { Explanation } from '../../../judge/explain/explanation.ts';
import { type FailedCase, isFailed } from '../../../judge/judging/verdict.ts';
import type { Solution } from '../../../judge/languages/language.ts';
import type { Problem } from '../../../judge/problem/problem.ts';
import type { Outcome } from '../../progress/sitting.ts';
import { newSubmission, saveSubmissions, type WholeSubmission } from '../../storage/submissions.ts';
import { ask } from '../judging/client.ts';
import { ensureSuite } from '../judging/suites.ts';
import type { Progress } from '../judging/tasks.ts';
import { write } from '../state/storage-health.svelte.ts';
import { type Attempt, type Explaining, type Phase, type Ran, resultsOf } from './attempt.ts';
import { gatherCases } from './gather-cases.ts';
import type { OwnCase } from './own-cases.ts';

/**
 * One piece of work at a time: a new one stops the one before. `onSubmitted` hears of each
 * Submit that reached a verdict.
 */
function createAttempts(problem: Problem, onSubmitted: (outcome: Outcome) => void) {
  const problemId = problem.id;
  let current = $state.raw<Attempt>({ kind: 'none' });
  let explaining = $state.raw<Explaining>();
  let controller = $state.raw<AbortController>();
  /** The work on hand is a Submit. */
  let isSubmit = $state(false);
  /** An earlier submission, shown over the work on hand until that has a result. */
  let revisited = $state.raw<WholeSubmission>();

  const shown: Attempt = $derived(
    revisited ? { kind: 'submitted', submission: revisited } : current,
  );

  async function begin(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    controller?.abort();
    [current, explaining] = [shown, attempts.explaining];
    revisited = undefined;
    isSubmit = false;
    const { signal } = (controller = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      const kind = (error as Error).name === 'Refusal' ? 'refused' : 'fault';
      show(signal, { kind, message: messageOf(error) });
    }
    if (!signal.aborted) controller = undefined;
  }

  function show(signal: AbortSignal, attempt: Attempt): void {
    if (signal.aborted) return;
    current = attempt;
    if (attempt.kind !== 'busy') revisited = undefined;
  }

  const reporterOf = (signal: AbortSignal, phase: Phase) => (progress?: Progress) =>
    show(signal, { kind: 'busy', phase, progress });

  const suiteFor = (signal: AbortSignal) => ensureSuite(problem, reporterOf(signal, 'generating'));

  /** The verdict stands whatever becomes of this, so a fault only leaves it incomplete. */
  async function explain(
    signal: AbortSignal,
    solution: Solution,
    failure: FailedCase,
    suite?: string,
  ) {
    if (signal.aborted) return undefined;
    explaining = { failure, explanation: {}, complete: false };
    const onUpdate = (part: Explanation) =>
      (explaining = {
        failure,
        explanation: { ...explaining?.explanation, ...part },
        complete: false,
      });
    const bare = { source: solution.source, language: solution.language };
    const explanation = await ask(
      'explain',
      { problemId, signal, onUpdate },
      bare,
      failure,
      suite,
    ).catch(() => undefined);
    if (explanation) explaining = { failure, explanation, complete: true };
    return explanation;
  }

  async function explainSubmission(
    signal: AbortSignal,
    submission: WholeSubmission,
    suite?: string,
  ) {
    const { report } = submission;
    if (!('group' in report)) return;
    const explanation = await explain(
      signal,
      submission,
      report.failure,
      suite ?? (await ensureSuite(problem)),
    );
    const mistake = explanation?.diagnosis?.id;
    if (explanation)
      await write(submission.id, () => saveSubmissions([{ ...submission, explanation, mistake }]));
  }

  async function runCases(signal: AbortSignal, solution: Solution, own: OwnCase[]): Promise<Ran> {
    const onUpdate = reporterOf(signal, 'running');
    onUpdate();
    const { cases, refused } = await gatherCases(problemId, own);
    const bare = cases.map(({ args, expected }) => ({ args, expected }));
    const report = await ask('run', { problemId, signal, onUpdate }, solution, bare);
    return { kind: 'ran', solution, report, cases, refused };
  }

  async function showRun(signal: AbortSignal, ran: Ran): Promise<void> {
    show(signal, ran);
    const failure = resultsOf(ran).find(isFailed);
    if (!failure) return;
    await explain(signal, ran.solution, failure, await ensureSuite(problem).catch(() => undefined));
  }

  const attempts = {
    get current() {
      return shown;
    },

    /** The code that the result on show is about. */
    get solution(): Solution | undefined {
      if (shown.kind === 'submitted') return shown.submission;
      return shown.kind === 'ran' || shown.kind === 'stress' ? shown.solution : undefined;
    },

    get explaining(): Explaining | undefined {
      if (!revisited?.explanation || !('group' in revisited.report)) return explaining;
      const { report, explanation } = revisited;
      return { failure: report.failure, explanation, complete: true };
    },

    /** A Run or a Submit has no result yet. */
    get busy(): boolean {
      return current.kind === 'busy';
    },

    /** A verdict is on its way. */
    get judging(): boolean {
      return isSubmit && attempts.busy;
    },

    get working(): boolean {
      return controller !== undefined;
    },

    run: (solution: Solution, own: OwnCase[]) =>
      begin(async (signal) => showRun(signal, await runCases(signal, solution, own))),

    /** The cases in `own` must pass first, unless they break a promise. */
    submit: (solution: Solution, own: OwnCase[] = []) =>
      begin(async (signal) => {
        const sentAt = Date.now();
        isSubmit = true;
        if (own.length > 0) {
          const ran = await runCases(signal, solution, own);
          const ownResults = resultsOf(ran).slice(problem.examples.length);
          const failed = ownResults.filter(isFailed).map(({ args }) => args);
          if (await ask('isAnyFair', { problemId, signal }, failed)) {
            onSubmitted({ sentAt, accepted: false });
            return showRun(signal, ran);
          }
        }
        const onUpdate = reporterOf(signal, 'judging');
        onUpdate();
        const suite = await suiteFor(signal);
        const report = await ask('submit', { problemId, signal, onUpdate }, solution, suite);
        const submission = newSubmission(problem, solution, report);
        // Saved before it is shown, so that a verdict which was seen is there after a reload.
        const saving = write(submission.id, () => saveSubmissions([submission]));
        const { verdict, passed, total } = report;
        onSubmitted({ sentAt, accepted: verdict === 'accepted', cases: { passed, total } });
        await saving;
        show(signal, { kind: 'submitted', submission });
        await explainSubmission(signal, submission, suite);
      }),

    keepTesting: ({ source, language }: Solution) =>
      begin(async (signal) => {
        const started = {
          kind: 'stress',
          solution: { source, language },
          seed: newSeed(),
        } as const;
        const { solution, seed } = started;
        const suite = await suiteFor(signal);
        const onUpdate = ({ done }: Progress) => show(signal, { ...started, passed: done });
        onUpdate({ done: 0, total: Infinity });
        const report = await ask('stress', { problemId, signal, onUpdate }, solution, suite, seed);
        show(signal, { ...started, passed: report.passed, report });
        if ('group' in report) await explain(signal, solution, report.failure, suite);
      }),

    /** For a failure on show whose explanation was stopped, or never started. */
    explain: (solution: Solution, failure: FailedCase) =>
      begin(async (signal) =>
        current.kind === 'submitted'
          ? explainSubmission(signal, current.submission)
          : explain(signal, solution, failure, await ensureSuite(problem)),
      ),

    /** Shows an earlier submission. Only work that has no end of its own stops for it. */
    revisit(submission: WholeSubmission): void {
      if (current.kind === 'stress') attempts.stop();
      revisited = submission;
    },

    /** What has been found so far stays on show. */
    stop(): void {
      controller?.abort();
      controller = undefined;
      if (current.kind === 'busy') current = { kind: 'stopped' };
    },
  };
  return attempts;
}

export type Attempts = ReturnType<typeof createAttempts>;

export const [getAttempts, setAttempts] = createContext<Attempts>();

const kept: Record<string, { attempts: Attempts; onSubmitted(outcome: Outcome): void }> = {};

/** Attempts outlast their page, so that a user who leaves and comes back still gets the verdict. */
export function attemptsAt(key: string, problem: Problem, onSubmitted: (outcome: Outcome) => void) {
  const attempts =
    kept[key]?.attempts ?? createAttempts(problem, (outcome) => kept[key].onSubmitted(outcome));
  kept[key] = { attempts, onSubmitted };
  return attempts;
}
