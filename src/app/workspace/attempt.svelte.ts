import { messageOf } from '../../../judge/fault.ts';
import type { Answered } from '../../../judge/input/answer-cases.ts';
import type { Solution } from '../../../judge/language.ts';
import type { Problem } from '../../../judge/problem.ts';
import type { RunReport } from '../../../judge/verdict.ts';
import { newSubmission, saveSubmission, type WholeSubmission } from '../../storage/submissions.ts';
import { ask } from '../judging/client.ts';
import { ensureSuite } from '../judging/suites.ts';
import type { Progress } from '../judging/tasks.ts';
import { write } from '../state/storage-health.svelte.ts';
import { gatherCases, type OwnCase } from './own-cases.ts';

export type TitledCase = Answered & { title: string };

/** What the result pane shows. */
export type Attempt =
  | { kind: 'none' | 'stopped' }
  | { kind: 'busy'; doing: string; progress?: Progress }
  | { kind: 'ran'; solution: Solution; report: RunReport; cases: TitledCase[]; refused: string[] }
  | { kind: 'submitted'; submission: WholeSubmission }
  | { kind: 'refused' | 'fault'; message: string };

/** One Run or Submit at a time: a new one stops the one before. */
export function createAttempts(problem: Problem) {
  const problemId = problem.id;
  let current = $state.raw<Attempt>({ kind: 'none' });
  let controller: AbortController | undefined;

  type Stage = (doing: string) => (progress?: Progress) => void;

  async function begin(
    doing: string,
    work: (signal: AbortSignal, stage: Stage) => Promise<Attempt>,
  ) {
    controller?.abort();
    const { signal } = (controller = new AbortController());
    const show = (attempt: Attempt) => void (signal.aborted || (current = attempt));
    show({ kind: 'busy', doing });
    try {
      show(await work(signal, (doing) => (progress) => show({ kind: 'busy', doing, progress })));
    } catch (error) {
      const kind = (error as Error).name === 'Refusal' ? 'refused' : 'fault';
      show({ kind, message: messageOf(error) });
    }
  }

  return {
    get current() {
      return current;
    },

    run: (solution: Solution, own: OwnCase[]) =>
      begin('Running', async (signal, stage) => {
        const { cases, refused } = await gatherCases(problemId, own);
        const bare = cases.map(({ args, expected }) => ({ args, expected }));
        const request = { problemId, signal, onUpdate: stage('Running') };
        const report = await ask('run', request, solution, bare);
        return { kind: 'ran', solution, report, cases, refused };
      }),

    submit: (solution: Solution) =>
      begin('Judging', async (signal, stage) => {
        const suite = await ensureSuite(problem, stage('Generating hidden cases'));
        const request = { problemId, signal, onUpdate: stage('Judging') };
        const report = await ask('submit', request, solution, suite);
        const submission = newSubmission(problem, solution, report);
        // Saved before it is shown, so that a verdict which was seen is there after a reload.
        await write(() => saveSubmission(submission));
        return { kind: 'submitted', submission };
      }),

    /** Shows an earlier submission. */
    revisit(submission: WholeSubmission): void {
      controller?.abort();
      current = { kind: 'submitted', submission };
    },

    stop(): void {
      controller?.abort();
      current = { kind: 'stopped' };
    },
  };
}
