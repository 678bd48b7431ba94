import { HEAP_LIMIT, MB } from '../../base/limits.ts';
import { showBytes } from '../../base/text.ts';

export const INTERACTIVE =
  'This problem is interactive, and Frontier cannot talk with a running program. You can read it, and keep drafts and notes.';

export const memoryNotes = (megabytes: number): string[] =>
  megabytes * MB > HEAP_LIMIT
    ? [
        `The original judge allows ${megabytes} MB of memory, and Frontier ${showBytes(HEAP_LIMIT)}.`,
      ]
    : [];

export const ASSUMED_TIME = 'It gives no time limit, so one was assumed.';

export const SEVERAL_ANSWERS =
  'This problem allows several answers, and only a checker can judge one that is not known to be right. Edit the problem to give it one.';
