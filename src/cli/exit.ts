import { Refusal } from '../../judge/base/fault.ts';
import type { Verdict } from '../../judge/problem/verdicts.ts';

export const EXIT = { done: 0, notAccepted: 1, refused: 2, fault: 3 } as const;

export function exitFor(verdict: Verdict): number {
  if (verdict === 'accepted' || verdict === 'finished') return EXIT.done;
  return verdict === 'unjudged' ? EXIT.refused : EXIT.notAccepted;
}

export const exitForError = (error: unknown): number =>
  error instanceof Refusal ? EXIT.refused : EXIT.fault;
