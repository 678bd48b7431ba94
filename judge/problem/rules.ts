/** For rules on every item of a list or grid, whose refusals must say which item is at fault. */
import type { Json } from '../base/json.ts';
import type { Rule } from './problem.ts';

/** A rule that holds unless `culprit` finds something. */
export const ruleOut = <Args extends Json[]>(
  text: string,
  culprit: (...args: Args) => string | undefined,
): Rule<Args> => ({ text, culprit, holds: (...args) => culprit(...args) === undefined });

/** Such as `flights[3] is [2,2,40]`. */
export function findItem<T>(
  name: string,
  items: T[],
  isFaulty: (item: T) => boolean,
): string | undefined {
  const at = items.findIndex(isFaulty);
  return at < 0 ? undefined : `${name}[${at}] is ${JSON.stringify(items[at])}`;
}

export function findCell<T>(
  name: string,
  rows: T[][],
  isFaulty: (cell: T) => boolean,
): string | undefined {
  const r = rows.findIndex((row) => row.some(isFaulty));
  return r < 0 ? undefined : findItem(`${name}[${r}]`, rows[r], isFaulty);
}
