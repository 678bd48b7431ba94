import type { Problem } from '../../../judge/problem/problem.ts';

export interface Progress {
  done: number;
  total: number;
}

/** What a task gets, before its own arguments. */
export interface Context<Update> {
  problem: Problem;
  signal: AbortSignal;
  update(update: Update): void;
}
