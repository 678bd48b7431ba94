/** Sets a solution's cost beside that of the shown ones. It is plain arithmetic, for the page too. */
import { largest, sum } from '../base/sequences.ts';
import { upToOneDecimal } from '../base/text.ts';
import type { Costs } from './verdict.ts';

/** What the shown solutions cost on the hidden suite, as measured on this engine. */
export interface Baselines {
  /** What each entry of folded costs stands for. `work` is the size of a lone case. */
  entries: { group: string; cases: number; work?: number }[];
  shown: { id: string; title: string; costs: Costs }[];
}

export interface Cost {
  gas: number;
  /** The peak over the cases, in bytes. */
  memory: number;
}

export interface Contender {
  id: string;
  title: string;
  costs: Costs;
  overall: Cost;
  byGroup: Record<string, Cost>;
}

export const totalGas = (costs: Costs): number => costs.loadGas + sum(costs.gas);

/** The user's accepted program, then each shown solution. */
export function contenders({ entries, shown }: Baselines, yours: Costs): Contender[] {
  const groups: Record<string, number[]> = {};
  entries.forEach(({ group }, index) => (groups[group] ??= []).push(index));
  return [{ id: 'yours', title: 'Yours', costs: yours }, ...shown].map(({ id, title, costs }) => {
    const byGroup = Object.entries(groups).map(([group, cases]) => [
      group,
      {
        gas: sum(cases.map((i) => costs.gas[i])),
        memory: largest(cases.map((i) => costs.memory[i])),
      },
    ]);
    const overall = { gas: totalGas(costs), memory: largest(costs.memory) };
    return { id, title, costs, overall, byGroup: Object.fromEntries(byGroup) };
  });
}

export function showRatio(gas: number, other: number): string {
  return `${(gas / other).toLocaleString('en', { maximumSignificantDigits: gas < other ? 2 : 3 })}×`;
}

/** Such as "12% better than". */
export function showChange(gas: number, before: number): string {
  if (gas === before) return 'exactly the same as';
  const percent = Math.abs(1 - gas / before) * 100;
  if (percent < 0.1) return 'within 0.1% of';
  if (gas < before && percent > 99.9) return 'over 99.9% better than';
  const amount = upToOneDecimal(percent < 10 || percent > 99 ? percent : Math.round(percent));
  return `${amount}% ${gas < before ? 'better' : 'worse'} than`;
}
