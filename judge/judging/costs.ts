import { largest, sum } from '../base/sequences.ts';
import { upToOneDecimal } from '../base/text.ts';
import type { Costs, Problem } from '../problem/problem.ts';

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

/** The costs of the first shown solution, which others are measured against. */
export const plainCosts = ({ lock, solutions }: Problem): Costs => lock.costs[solutions[0].id];

/** The user's accepted program, then each shown solution, whose costs come from the lock. */
export function contenders({ lock, solutions }: Problem, yours: Costs): Contender[] {
  const shown = solutions.map(({ id, title }) => ({ id, title, costs: lock.costs[id] }));
  return [{ id: 'yours', title: 'Yours', costs: yours }, ...shown].map(({ id, title, costs }) => {
    const byGroup = Object.entries(lock.groups).map(([group, cases]) => [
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
