/** Two faults leave no line in a run, but the compiler has often seen them. */
import type { Warning } from '../../wasm/job.ts';
import type { RunEnding } from '../runtime.ts';
import { UNINITIALISED } from './sandbox/process.ts';

export const isWorthShowing = ({ message }: Warning): boolean =>
  !/may be uninitialized/.test(message);

export function withWarnedLine(ending: RunEnding, doubts: Warning[]): RunEnding {
  const about = (pattern: RegExp) => doubts.filter(({ message }) => pattern.test(message));
  if (ending.kind === 'threw' && ending.error === UNINITIALISED && !ending.line) {
    // Among several variables, nothing tells which it was.
    const unset = about(/uninitialized/);
    const names = new Set(unset.map(({ message }) => /'.*?'/.exec(message)?.[0]));
    if (names.size !== 1) return ending;
    const [{ line, message }] = unset;
    return { ...ending, line, message: `${ending.message} The compiler warns: ${message}.` };
  }
  const [dangling] = about(/stack memory .* returned|returning (address of|reference to) local/);
  if (!dangling || ending.kind !== 'returned' || ending.advice) return ending;
  const advice = `Line ${dangling.line}: what is returned refers to a local variable, which ends with its function.`;
  return { ...ending, advice };
}
