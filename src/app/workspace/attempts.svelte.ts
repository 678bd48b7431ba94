import { createContext } from 'svelte';
import { messageOf } from '../../../judge/base/fault.ts';
import { newSeed } from '../../../judge/base/random.ts';
import type { Explanation } from '../../../judge/explain/explanation.ts';
import { type FailedCase, failedCaseOf, isFailed } from '../../../judge/judging/verdict.ts';
import type { Solution } from '../../../judge/languages/language.ts';
import type { StressPrograms } from '../../../judge/own/stress-programs.ts';
import type { Listing } from '../../../judge/problem/listing.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import { titleOf } from '../../../judge/problem/verdicts.ts';
import type { Outcome } from '../../progress/session.ts';
import type { Contest, Session, WholeSubmission } from '../../storage/records.ts';
import { withExplanation } from '../../storage/submissions.ts';
import { ask } from '../judging/client.ts';
import type { Progress } from '../judging/context.ts';
import { toast } from '../state/toasts.svelte.ts';
import { type Attempt, type Explaining, type Phase, type Ran, resultsOf } from './attempt.ts';
import { noteOnItsWay, readOnItsWay } from './on-its-way.ts';
import type { OwnCase } from './own-cases.ts';
import {
  prepareSuite,
  save,
  sendRun,
  sendSubmit,
  type Sent,
  stressFailure,
  verdictOf,
  withLargeCase,
} from './send.ts';

/** A second Submit of the same code within this time is a bounce of the key or a double click. */
const DOUBLE_PRESS_MS = 1000;

/** A submission that has no verdict yet. */
interface Pending {
  solution: Solution;
  sentAt: number;
  /** It ends only when the user presses Stop. */
  controller: AbortController;
  /** It ends when other work takes the pane. */
  onShow: AbortSignal;
  sent: Promise<Sent>;
}

export interface Listeners {
  onSubmitted(outcome: Outcome): void;
  /** Gets the smallest failing case that is known. */
  onStressFailure(failure: FailedCase): void;
}

const isSame = (a: Solution, b: Solution): boolean =>
  a.source === b.source && a.language === b.language;

/**
 * One piece of work at a time: a new one stops the one before, except that a submission goes on to
 * its verdict, of which `onSubmitted` hears. In a contest nothing is explained, and a submission cannot
 * be taken back.
 */
function createAttempts(key: string, problem: Spec, listeners: Listeners, isContest: boolean) {
  const problemId = problem.id;
  let current = $state.raw<Attempt>({ kind: 'none' });
  let explaining = $state.raw<Explaining>();
  let controller = $state.raw<AbortController>();
  let pending = $state.raw<Pending[]>([]);
  let lastPress: { solution: Solution; at: number } | undefined;
  /** An earlier submission, shown over the work on hand until that has a result. */
  let revisited = $state.raw<Extract<Attempt, { kind: 'submitted' }>>();

  async function begin(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    controller?.abort();
    [current, explaining] = [attempts.current, attempts.explaining];
    revisited = lastPress = undefined;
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

  const reporterOf = (signal: AbortSignal) => (phase: Phase, progress?: Progress) =>
    show(signal, { kind: 'busy', phase, progress });

  /** The verdict stands whatever becomes of this, so a fault only leaves it incomplete. */
  async function explain(signal: AbortSignal, solution: Solution, failure: FailedCase) {
    if (signal.aborted || isContest) return undefined;
    explaining = { failure, explanation: {}, complete: false };
    const onUpdate = (part: Explanation) =>
      (explaining = {
        failure,
        explanation: { ...explaining?.explanation, ...part },
        complete: false,
      });
    const bare = { source: solution.source, language: solution.language };
    const { stressPrograms } = attempts;
    try {
      const explanation = await ask(
        'explain',
        { problemId, signal, onUpdate, stressPrograms },
        bare,
        failure,
      );
      explaining = { failure, explanation, complete: true };
      return explanation;
    } catch (error) {
      if (!signal.aborted) explaining = { ...explaining, fault: messageOf(error) };
    }
  }

  async function explainSubmission(signal: AbortSignal, submission: WholeSubmission) {
    const failure = failedCaseOf(submission.report);
    const explanation = failure && (await explain(signal, submission, failure));
    if (explanation) await save(withExplanation(submission, explanation));
    return explanation;
  }

  async function showRun(signal: AbortSignal, ran: Ran): Promise<void> {
    show(signal, ran);
    const failure = resultsOf(ran).find(isFailed);
    if (failure) await explain(signal, ran.solution, failure);
  }

  async function showAgain(signal: AbortSignal, stored: WholeSubmission): Promise<void> {
    reporterOf(signal)('running');
    const submission = await withLargeCase(stored, signal);
    const { report, explanation } = submission;
    explaining = explanation && { failure: failedCaseOf(report)!, explanation, complete: true };
    show(signal, { kind: 'submitted', submission });
  }

  function setPending(all: Pending[]): void {
    pending = all;
    noteOnItsWay(
      key,
      all.map(({ solution: { source, language }, sentAt }) => ({ source, language, sentAt })),
    );
  }

  function startSubmission(
    onShow: AbortSignal,
    solution: Solution,
    own: OwnCase[],
    sentAt: number,
  ): Pending {
    const controller = new AbortController();
    const one = { solution, sentAt, controller, onShow } as Pending;
    const onProgress = (phase: Phase, progress?: Progress) =>
      reporterOf(one.onShow)(phase, progress);
    one.sent = sendSubmit(
      { problem, solution, signal: controller.signal, onProgress, isVerdictOnly: isContest },
      own,
      sentAt,
      listeners.onSubmitted,
    ).finally(() => setPending(pending.filter((other) => other !== one)));
    setPending([...pending, one]);
    return one;
  }

  /** The same code is not sent again while it is on its way: that submission comes back on show. */
  async function submit(
    signal: AbortSignal,
    solution: Solution,
    own: OwnCase[],
    sentAt = Date.now(),
  ): Promise<void> {
    reporterOf(signal)('judging');
    const one =
      pending.find((other) => isSame(other.solution, solution)) ??
      startSubmission(signal, solution, own, sentAt);
    one.onShow = signal;
    const sent = await one.sent;
    if (one.onShow !== signal) return;
    if (signal.aborted)
      toast(`Your earlier submission: ${titleOf(verdictOf(sent), problem.own?.isSamplesOnly)}.`);
    if (sent.kind === 'ran') return showRun(signal, sent);
    show(signal, sent);
    if (sent.kind === 'submitted') await explainSubmission(signal, sent.submission);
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
      return shown.kind === 'ran' ||
        shown.kind === 'stress' ||
        shown.kind === 'largest' ||
        shown.kind === 'unjudged'
        ? shown.solution
        : undefined;
    },

    /** The brute force and generator that the result on show came from. */
    get stressPrograms(): StressPrograms | undefined {
      return attempts.current.kind === 'stress' ? attempts.current.stressPrograms : undefined;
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

    get canStop(): boolean {
      const isSubmit = pending.some(({ onShow }) => onShow === controller?.signal);
      return attempts.working && !(isContest && isSubmit);
    },

    /** The work on show shares the sandbox with a submission that was sent before it. */
    get isWaiting(): boolean {
      return pending.some(({ onShow }) => onShow !== controller?.signal);
    },

    run: (solution: Solution, own: OwnCase[]) =>
      begin(async (signal) =>
        showRun(
          signal,
          await sendRun({ problem, solution, signal, onProgress: reporterOf(signal) }, own),
        ),
      ),

    /** The cases in `own` must pass first, unless they break a promise. */
    submit(solution: Solution, own: OwnCase[] = []): void {
      const at = performance.now();
      if (lastPress && isSame(lastPress.solution, solution) && at - lastPress.at < DOUBLE_PRESS_MS)
        return;
      begin((signal) => submit(signal, solution, own));
      lastPress = { solution, at };
    },

    keepTesting: ({ source, language }: Solution, stressPrograms?: StressPrograms) =>
      begin(async (signal) => {
        const started = {
          kind: 'stress',
          solution: { source, language },
          stressPrograms,
          seed: newSeed(),
        } as const;
        const { solution, seed } = started;
        if (!stressPrograms)
          await prepareSuite({ problem, signal, onProgress: reporterOf(signal) });
        const onUpdate = ({ done }: Progress) => show(signal, { ...started, passed: done });
        onUpdate({ done: 0, total: Infinity });
        const report = await ask(
          'stress',
          { problemId, stressPrograms, signal, onUpdate },
          solution,
          seed,
        );
        show(signal, { ...started, passed: report.passed, report });
        const [found, failure] = [stressFailure(problem, solution, report), failedCaseOf(report)];
        if (!found || !failure) return;
        await save(found);
        const explanation = await explainSubmission(signal, found);
        listeners.onStressFailure(explanation?.reduction?.result ?? failure);
      }),

    /** Nothing is recorded, since no answer is checked. */
    runLargest: ({ source, language }: Solution) =>
      begin(async (signal) => {
        const solution = { source, language };
        reporterOf(signal)('running');
        const report = await ask('runLargest', { problemId, signal }, solution);
        show(signal, { kind: 'largest', solution, report });
      }),

    /** For a failure on show whose explanation was stopped, or never started. */
    explain: (solution: Solution, failure: FailedCase) =>
      begin(async (signal) =>
        current.kind === 'submitted'
          ? explainSubmission(signal, current.submission)
          : explain(signal, solution, failure),
      ),

    /** Shows an earlier submission. Only work that has no end of its own stops for it, unless it must be run again. */
    revisit(submission: WholeSubmission): void {
      if (submission.report.largeCase) return void begin((signal) => showAgain(signal, submission));
      if (current.kind === 'stress') attempts.stop();
      revisited = { kind: 'submitted', submission };
    },

    /** What has been found so far stays on show. */
    stop(): void {
      controller?.abort();
      controller = lastPress = undefined;
      if (current.kind !== 'busy') return;
      if (!isContest) for (const one of pending) one.controller.abort();
      current = { kind: 'stopped' };
    },

    /** Lets the work on show go ahead. */
    stopEarlier(): void {
      for (const one of pending) if (one.onShow.aborted) one.controller.abort();
    },
  };
  for (const { sentAt, ...solution } of readOnItsWay(key))
    begin((signal) => submit(signal, solution, [], sentAt));
  return attempts;
}

export type Attempts = ReturnType<typeof createAttempts>;

export const [getAttempts, setAttempts] = createContext<Attempts>();

const kept: Record<string, { attempts: Attempts; listeners: Listeners }> = {};

export const attemptsKey = ({ id, suiteHash }: Listing, session?: Session | Contest): string =>
  `${id}/${suiteHash}/${session?.id}`;

/** Attempts outlast their page, so that a user who leaves and comes back still gets the verdict. */
export function attemptsAt(
  problem: Spec,
  session: Session | Contest | undefined,
  listeners: Listeners,
) {
  const key = attemptsKey(problem, session);
  const latest: Listeners = {
    onSubmitted: (outcome) => kept[key].listeners.onSubmitted(outcome),
    onStressFailure: (failure) => kept[key].listeners.onStressFailure(failure),
  };
  const attempts =
    kept[key]?.attempts ?? createAttempts(key, problem, latest, session?.kind === 'contest');
  kept[key] = { attempts, listeners };
  return attempts;
}

/** Sends again what a reload interrupted, unless the problem's page has done so. */
export function resumeAttempts(problem: Spec, contest: Contest, listeners: Listeners): void {
  if (!kept[attemptsKey(problem, contest)]) attemptsAt(problem, contest, listeners);
}
