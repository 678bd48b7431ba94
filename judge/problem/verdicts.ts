export const VERDICTS = {
  accepted: 'Accepted',
  'wrong-answer': 'Wrong Answer',
  'time-limit': 'Time Limit Exceeded',
  'memory-limit': 'Memory Limit Exceeded',
  'runtime-error': 'Runtime Error',
  'compile-error': 'Compile Error',
} as const;

export type Verdict = keyof typeof VERDICTS;
