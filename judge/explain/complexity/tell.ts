/** Puts what was measured into words. */
import { numeral, showBytes, showGas } from '../../base/text.ts';
import { type Order, rankOf } from '../../problem/scaling.ts';
import { showLines } from '../bugs/finding.ts';
import type { Best } from './best.ts';
import type { MemoryUse, Range } from './complexity.ts';
import { isDecided } from './fit.ts';
import type { Ladder } from './ladder.ts';
import type { CostlyLines } from './lines.ts';
import type { Seen } from './memory.ts';

function growsLike(order: Order): string {
  if (order === '1') return 'does not grow with n';
  return order === 'exponential' ? 'grows exponentially' : `grows like ${order}`;
}

const named = (order: Order): string => (order === '1' ? 'constant time' : order);

/** Completes "Your time …". */
export const tellRange = (range: Range): string =>
  isDecided(range)
    ? growsLike(range[0])
    : `grows like something between ${named(range[0])} and ${range[1]}`;

export function tellHeadline(range: Range, { known }: Best, optimal: boolean | null): string {
  const time = `Your time ${tellRange(range)}`;
  if (optimal === false) return `${time}, and ${named(known)} is possible.`;
  if (optimal)
    return range[0] === known
      ? `${time}, which is the best known.`
      : `${time}, which is no worse than the best known, ${known}.`;
  return rankOf(range[1]) > rankOf(known)
    ? `${time}: too close to tell whether it matches the best known, ${named(known)}.`
    : `${time} on the inputs that were measured, but those may not be its worst.`;
}

export function tellRuns({ family, rungs }: Ladder, most: number): string {
  const [first, last] = [rungs[0], rungs.at(-1)!];
  const beyond = last.n > most ? ' That is past the limits, which are too small to tell.' : '';
  return `On ${family}, it took ${showGas(first.gas)} gas at n = ${numeral(first.n)} and ${showGas(last.gas)} at n = ${numeral(last.n)}.${beyond}`;
}

export function tellStop({ family, stop }: Ladder): string {
  if (!stop) return `On ${family}, too few runs finished to tell.`;
  const what =
    stop.why === 'failed' ? 'gave no answer' : `was stopped after ${showGas(stop.gas)} gas`;
  return `On ${family}, it ${what} at n = ${numeral(stop.n)}.`;
}

export const tellUnseenSort = (line: number, [plain, log]: Range): string =>
  `The gas grew like ${plain}, but line ${line} sorts. That is quick where many items are equal or in order, and takes ${log} in general.`;

export const tellCostlyCase = ({ group, times }: { group: string; times: number }): string =>
  `On a hidden case of the group “${group}”, it takes ${numeral(Math.round(times))} times the gas of the editorial’s fastest solution, which is far more than on these.`;

export function tellLines({ lines, share, n, isRising }: CostlyLines): string {
  const percent = Math.max(1, Math.min(99, Math.round(100 * share)));
  const rising = isRising ? ', and that share rises with n' : '';
  return `At n = ${numeral(n)}, about ${percent}% of the gas goes to ${showLines(lines)}${rising}.`;
}

/** A whole program's memory includes what it reads, so it is compared with `best` only where it outgrows that. */
export function tellMemory(
  { heap, depth }: { heap: Seen; depth?: Seen },
  /** How the text that a whole program reads grows. Nothing for a function or class. */
  input: Order | undefined,
  best: Order | null,
): MemoryUse {
  const seen = depth && rankOf(depth.order!) > rankOf(heap.order ?? '1') ? depth : heap;
  const { order, amount } = seen;
  const at = `at n = ${numeral(seen.n)}`;
  const scope = input ? 'With what it reads' : 'Beyond the input';
  if (!order) {
    const used = amount > 0 ? `${showBytes(amount)} of memory` : 'no memory';
    const text = `${scope}, ${used} showed ${at}, and no trend. A table that is smaller than the input may not show.`;
    return { space: null, best, text };
  }
  const what =
    seen === heap
      ? `${scope}, your memory ${growsLike(order)} (${showBytes(amount)} ${at})`
      : `Your call stack ${growsLike(order)} (${numeral(amount)} calls deep ${at})`;
  const isMore = best && rankOf(order) > Math.max(rankOf(best), rankOf(input ?? '1'));
  const less = isMore ? `, and ${best === '1' ? 'constant space' : best} is possible` : '';
  return { space: order, best, text: `${what}${less}.` };
}
