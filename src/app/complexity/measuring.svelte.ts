/** A measurement belongs to no page, since Progress and the review's grade wait for it too. */
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { messageOf } from '../../../judge/base/fault.ts';
import type { Complexity } from '../../../judge/explain/complexity/complexity.ts';
import { dayOf } from '../../progress/days.ts';
import { db } from '../../storage/database.ts';
import type { WholeSubmission } from '../../storage/records.ts';
import { saveSubmissions, withComplexity, withDetail } from '../../storage/submissions.ts';
import { runningContest } from '../contest/contests.svelte.ts';
import { ask } from '../judging/client.ts';
import { weighGrowth } from '../sessions/grading.ts';
import { listingOf } from '../state/library.svelte.ts';
import { reportStorageTrouble, whenOpen, write } from '../state/storage-health.svelte.ts';
import { dropUnmeasured, noteUnmeasured, unmeasured } from './unmeasured.ts';

/** `complexity` is as much as is known. One that is done without it has nothing to say. */
export type Measuring = { complexity?: Complexity } & (
  | { kind: 'running'; stop?(): void }
  | { kind: 'done' | 'stopped' }
  | { kind: 'fault'; message: string }
);

/** By the submission's id. */
const begun = new SvelteMap<string, Measuring>();

/** One that has not begun is about to, as whatever shows it calls `measureOnShow`. */
export const measuringOf = ({ id, complexity }: WholeSubmission): Measuring =>
  complexity ? { kind: 'done', complexity } : (begun.get(id) ?? { kind: 'running' });

async function store(submission: WholeSubmission, complexity: Complexity): Promise<void> {
  await write(submission.id, () => saveSubmissions([withComplexity(submission, complexity)]));
  const listing = listingOf(submission.problemId);
  if (listing) await weighGrowth(listing, dayOf(submission.at));
}

/** A stop after the time is known gives up only the lines and the memory. */
export async function measure(submission: WholeSubmission): Promise<void> {
  const { id, problemId, source, language } = submission;
  const controller = new AbortController();
  const { signal } = controller;
  const onUpdate = (complexity?: Complexity) =>
    begun.set(id, { kind: 'running', complexity, stop: () => controller.abort() });
  onUpdate();
  const ending = await ask(
    'complexity',
    { problemId, signal, onUpdate },
    { source, language },
  ).then(
    (complexity): Measuring => ({ kind: 'done', complexity }),
    (error): Measuring => {
      const { complexity } = begun.get(id)!;
      if (!signal.aborted) return { kind: 'fault', message: messageOf(error), complexity };
      return { kind: complexity ? 'done' : 'stopped', complexity };
    },
  );
  if (ending.kind === 'done' && ending.complexity) await store(submission, ending.complexity);
  dropUnmeasured(id);
  begun.set(id, ending);
}

async function measureOnce(submission: WholeSubmission): Promise<void> {
  if (!submission.complexity && !begun.has(submission.id)) await measure(submission);
}

/** Call this while a component starts. */
export function measureOnShow(submission: () => WholeSubmission): void {
  $effect(() => {
    const shown = submission();
    untrack(() => measureOnce(shown));
  });
}

/** For a new solve. A contest has the sandbox to itself, so its solves wait for its end. */
export function measureSolve(submission: WholeSubmission): void {
  noteUnmeasured(submission.id);
  if (!runningContest()?.problems.some(({ id }) => id === submission.problemId))
    measureOnce(submission);
}

/** Those that a contest held back, or that a closed tab left, one at a time. */
export async function measureTheRest(): Promise<void> {
  try {
    for (const id of unmeasured()) {
      if (runningContest()) return;
      const summary = await whenOpen(() => db.submissions.get(id));
      if (summary && !summary.growth) await measureOnce(await withDetail(summary));
      else dropUnmeasured(id);
    }
  } catch (error) {
    reportStorageTrouble(error);
  }
}
