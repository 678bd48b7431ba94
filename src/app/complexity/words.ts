import type { Complexity, Range } from '../../../judge/explain/complexity/complexity.ts';
import { type Label, type Order, rankOf } from '../../../judge/problem/scaling.ts';

export const showOrder = (order: string): string =>
  order === 'exponential' ? order : `O(${order})`;

export const showGrowth = ([least, most]: Range): string =>
  least === most ? showOrder(least) : `${showOrder(least)} to ${showOrder(most)}`;

export const showLabel = (label?: Label): string =>
  label ? `${label.time} time, ${label.space} space` : '';

/** As a label, but with only what was seen. */
export function showMeasured(complexity?: Complexity): string {
  const { range, memory } = complexity ?? {};
  if (!range) return '';
  return `${showGrowth(range)} time${memory?.space ? `, ${showOrder(memory.space)} space` : ''}`;
}

/** How the time that the user stated stands to the measured one. */
export function tellStated(stated: Order, [least, most]: Range): string {
  if (rankOf(stated) < rankOf(least)) return 'Your time grew faster than you said.';
  if (rankOf(stated) > rankOf(most))
    return 'On the inputs that were measured, your time grew more slowly than you said.';
  return least === most
    ? 'Your answer for the time is what was measured.'
    : 'Your answer for the time is one that the runs leave possible.';
}
