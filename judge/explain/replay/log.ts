import { logUpTo } from '../../wasm/log.ts';
import type { Moment } from '../../wasm/recording.ts';

/** The log as it was at `moment`, from the log of a run that was stopped at `last`. */
export const logAt = (moment: Moment, last: Moment, log: string): string =>
  logUpTo(log, last.logBytes, moment.logBytes);
