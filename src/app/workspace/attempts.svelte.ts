import { createContext } from 'svelte';
import { messageOf, Refusal } from '../../../judge/base/fault.ts';
import { newSeed } from '../../../judge/base/random.ts';
import type { Explanation } from '../../../judge/explain/explanation.ts';
import {
  type CaseResult,
  type FailedCase,
  failedCaseOf,
  isFailed,
} from '../../../judge/judging/verdict.ts';
import type { Solution } from '../../../judge/languages/language.ts';
import type { Rivals } from '../../../judge/own/rivals.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import { titleOf } from '../../../judge/problem/verdicts.ts';
import type { Outcome } from '../../progress/sitting.ts';
import { newSubmission, saveSubmissions, type WholeSubmission } from '../../storage/submissions.ts';
import { ask } from '../judging/client.ts';
import type { Progress } from '../judging/context.ts';
import { ensureSuite } from '../judging/suites.ts';
import { write } from '../state/storage-health.svelte.ts';
import { toast } from '../state/toasts.svelte.ts';
import { type Attempt, type Explaining, type Phase, type Ran, resultsOf } from './attempt.ts';
import { gatherCases } from './gather-cases.ts';
import type { OwnCase } from './own-cases.ts';

/**
 * One piece of work at a time: a new one stops the one before, except that a submission goes on to
 * its verdict, of which `onSubmitted` hears.
 */
function createAttempts(problem: Spec, onSubmitted: (outcome: Outcome) => void) {
  const problemId = problem.id;
  let current = $state.raw<Attempt>({ kind: 'none' });
  let explaining = $state.raw<Explaining>();
  let controller = $state.raw<AbortController>();
  /** The submissions that have no verdict yet. */
  let pending = $state.raw<AbortController[]>([]);
  /** An earlier submission, shown over the work on hand until that has a result. */
  let revisited = $state.raw<Extract<Attempt, { kind: 'submitted' }>>();

  async function begin(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    controller?.abort();
    [current, explaining] = [attempts.current, attempts.explaining];
    revisited = undefined;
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
      { problemId, signal, onUpdate, rivals: attempts.rivals },
      bare,
      failure,
      attempts.rivals ? '' : suite,
    ).catch(() => undefined);
    if (explanation) explaining = { failure, explanation, complete: true };
    return explanation;
  }

  async function explainSubmission(signal: AbortSignal, submission: WholeSubmission) {
    const failure = failedCaseOf(submission.report);
    if (!failure) return;
    const explanation = await explain(signal, submission, failure, await ensureSuite(problem));
    const mistake = explanation?.diagnosis?.id;
    if (explanation)
      await write(submission.id, () => saveSubmissions([{ ...submission, explanation, mistake }]));
  }

  async function runCases(
    onShow: AbortSignal,
    solution: Solution,
    own: OwnCase[],
    signal = onShow,
  ): Promise<Ran> {
    const onUpdate = reporterOf(onShow, 'running');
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

  /** `onShow` ends when other work takes the pane, and `signal` only when the user presses Stop. */
  async function judge(
    onShow: AbortSignal,
    signal: AbortSignal,
    solution: Solution,
    own: OwnCase[],
  ) {
    const sentAt = Date.now();
    if (own.length > 0) {
      const ran = await runCases(onShow, solution, own, signal);
      const fails = (result: CaseResult, i: number) =>
        i >= problem.examples.length && isFailed(result) && ran.cases[i].fair;
      if (resultsOf(ran).some(fails)) {
        onSubmitted({ sentAt, accepted: false });
        return ran;
      }
    }
    const onUpdate = reporterOf(onShow, 'judging');
    onUpdate();
    const suite = await suiteFor(onShow);
    const report = await ask('submit', { problemId, signal, onUpdate }, solution, suite);
    if (report.verdict === 'unjudged') throw new Refusal(report.failure.message);
    const submission = newSubmission(problem, solution, report);
    // Saved before it is shown, so that a verdict which was seen is there after a reload.
    const saving = write(submission.id, () => saveSubmissions([submission]));
    const { verdict, passed, total } = report;
    onSubmitted({ sentAt, accepted: verdict === 'accepted', cases: { passed, total } });
    await saving;
    return { kind: 'submitted', submission } as const;
  }

  const attempts = {
    // Not a derived value, which would stop following once the page that made it had gone.
    get current(): Attempt {
      return revisited ?? current;
    },

    /** The code that the result on show is about. */
    get solution(): Solution | undefined {
      const shown = attempts.current;
      if (shown.kind === 'submitted') return shown.submission;
      return shown.kind === 'ran' || shown.kind === 'stress' ? shown.solution : undefined;
    },

    /** The brute force and generator that the result on show came from. */
    get rivals(): Rivals | undefined {
      return attempts.current.kind === 'stress' ? attempts.current.rivals : undefined;
    },

    get explaining(): Explaining | undefined {
      const { report, explanation } = revisited?.submission ?? {};
      const failure = report && failedCaseOf(report);
      return failure && explanation ? { failure, explanation, complete: true } : explaining;
    },

    /** A Run or a Submit has no result yet. */
    get busy(): boolean {
      return current.kind === 'busy';
    },

    /** A verdict is on its way. */
    get judging(): boolean {
      return pending.length > 0;
    },

    get working(): boolean {
      return controller !== undefined;
    },

    run: (solution: Solution, own: OwnCase[]) =>
      begin(async (signal) => showRun(signal, await runCases(signal, solution, own))),

    /** The cases in `own` must pass first, unless they break a promise. */
    submit: (solution: Solution, own: OwnCase[] = []) =>
      begin(async (signal) => {
        const submitting = new AbortController();
        pending = [...pending, submitting];
        const result = await judge(signal, submitting.signal, solution, own).finally(
          () => (pending = pending.filter((one) => one !== submitting)),
        );
        if (result.kind === 'ran') return showRun(signal, result);
        if (signal.aborted)
          toast(
            `Your earlier submission: ${titleOf(result.submission.verdict, problem.own?.isSamplesOnly)}.`,
          );
        show(signal, result);
        await explainSubmission(signal, result.submission);
      }),

    keepTesting: ({ source, language }: Solution, rivals?: Rivals) =>
      begin(async (signal) => {
        const started = {
          kind: 'stress',
          solution: { source, language },
          rivals,
          seed: newSeed(),
        } as const;
        const { solution, seed } = started;
        const suite = rivals ? undefined : await suiteFor(signal);
        const onUpdate = ({ done }: Progress) => show(signal, { ...started, passed: done });
        onUpdate({ done: 0, total: Infinity });
        const report = await ask(
          'stress',
          { problemId, rivals, signal, onUpdate },
          solution,
          suite,
          seed,
        );
        show(signal, { ...started, passed: report.passed, report });
        const failure = failedCaseOf(report);
        if (failure) await explain(signal, solution, failure, suite);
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
      revisited = { kind: 'submitted', submission };
    },

    /** What has been found so far stays on show. */
    stop(): void {
      controller?.abort();
      controller = undefined;
      if (current.kind !== 'busy') return;
      for (const submitting of pending) submitting.abort();
      current = { kind: 'stopped' };
    },
  };
  return attempts;
}

export type Attempts = ReturnType<typeof createAttempts>;

export const [getAttempts, setAttempts] = createContext<Attempts>();

const kept: Record<string, { attempts: Attempts; onSubmitted(outcome: Outcome): void }> = {};

/** Attempts outlast their page, so that a user who leaves and comes back still gets the verdict. */
export function attemptsAt(key: string, problem: Spec, onSubmitted: (outcome: Outcome) => void) {
  const attempts =
    kept[key]?.attempts ?? createAttempts(problem, (outcome) => kept[key].onSubmitted(outcome));
  kept[key] = { attempts, onSubmitted };
  return attempts;
}
