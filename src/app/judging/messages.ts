import type { StressPrograms } from '../../../judge/own/stress-programs.ts';
import type { ProblemVersion } from '../../storage/problems.ts';

/** Each request brings a channel of its own. Replies come back on it, and any message stops it. */
export interface Request {
  name: string;
  problemId: string;
  /** Where the problem is the user's own. */
  own?: ProblemVersion;
  /** With these, they stand in for the problem's reference and generators. */
  stressPrograms?: StressPrograms;
  args: unknown[];
}

export type Reply =
  | { kind: 'update'; update: unknown }
  | { kind: 'done'; result: unknown }
  /** In parts, since cloning an error loses a name such as `Refusal`. */
  | { kind: 'failed'; name: string; message: string };
