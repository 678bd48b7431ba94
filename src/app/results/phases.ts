import type { Phase } from '../workspace/attempt.ts';

export const PHASES: Record<Phase, string> = {
  running: 'Running',
  generating: 'Generating hidden cases',
  judging: 'Judging',
};
