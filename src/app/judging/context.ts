import type { Problem } from '../../../judge/problem/problem.ts';

export interface Progress {
  done: number;
  total: number;
}

/** What a task gets, before its own arguments. */
export interface Context<Update> {
  problem: Problem;
  /** The user's brute force and generator stand in for the problem's own. */
  hasStressPrograms: boolean;
  signal: AbortSignal;
  update(update: Update): void;
}
