export const VERDICTS = {
  accepted: 'Accepted',
  'wrong-answer': 'Wrong Answer',
  'time-limit': 'Time Limit Exceeded',
  'memory-limit': 'Memory Limit Exceeded',
  'runtime-error': 'Runtime Error',
  'compile-error': 'Compile Error',
  unjudged: 'Not judged',
  /** The program ended well, on an input with no answer to compare. */
  finished: 'Finished',
} as const;

export type Verdict = keyof typeof VERDICTS;

/** Passing the samples alone is no promise that a program is right. */
export const titleOf = (verdict: Verdict, isSamplesOnly = false): string =>
  verdict === 'accepted' && isSamplesOnly ? 'Samples passed' : VERDICTS[verdict];

/** The group of a failing case that is in no suite, but was made for one program. */
export const AIMED_GROUP = 'aimed at this code';
