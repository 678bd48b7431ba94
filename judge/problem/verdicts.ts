import type { Spec } from './spec.ts';

export const VERDICTS = {
  accepted: 'Accepted',
  'wrong-answer': 'Wrong Answer',
  'time-limit': 'Time Limit Exceeded',
  'memory-limit': 'Memory Limit Exceeded',
  'runtime-error': 'Runtime Error',
  'compile-error': 'Compile Error',
} as const;

export type Verdict = keyof typeof VERDICTS;

/** Passing the samples alone is no promise that a program is right. */
export const titleOf = (verdict: Verdict, spec?: Pick<Spec, 'own'>): string =>
  verdict === 'accepted' && spec?.own?.isSamplesOnly ? 'Samples passed' : VERDICTS[verdict];
