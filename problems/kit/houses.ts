/** For problems that choose houses of which no two are neighbours. */
import type { Random } from '../../judge/base/random.ts';
import { sum, times } from '../../judge/base/sequences.ts';
import { listed, terms } from './subproblems.ts';

export interface Haul {
  total: number;
  /** Rising indices. */
  houses: number[];
}

/** Item `k` is a best haul from the first `k` houses of a row. Those in `barred` are left alone. */
export function bestHauls(nums: number[], barred: number[] = []): Haul[] {
  const hauls: Haul[] = [{ total: 0, houses: [] }];
  for (const [i, cash] of nums.entries()) {
    const { total, houses } = hauls[Math.max(0, i - 1)];
    const pays = !barred.includes(i) && total + cash > hauls[i].total;
    hauls.push(pays ? { total: total + cash, houses: [...houses, i] } : hauls[i]);
  }
  return hauls;
}

/** For drawing under the houses, so the empty haul is left out. */
export const totalsOf = (hauls: Haul[]): number[] => hauls.slice(1).map(({ total }) => total);

export function showHaul(nums: number[], { houses }: Haul): string {
  const cash = houses.map((at) => nums[at]);
  if (houses.length === 0) return 'Every house is empty, so the best is 0.';
  if (houses.length === 1) return `The best is to rob only house ${houses[0]}, for ${cash[0]}.`;
  return `The best is to rob houses ${listed(houses)}, for ${terms(cash, '+')} = ${sum(cash)}.`;
}

/** Low ceilings give ties and empty houses, and mixed ones make it pay to skip two in a row. */
export function street(random: Random, length: number, most: number): number[] {
  const ceilings = random.pick([[2], [9], [most], [2, 20], [9, most]]);
  return times(length, () => random.int(0, random.pick(ceilings)));
}

/** Ever longer, and with houses so alike that no bound cuts a search short. */
export const evenStreets = (random: Random, most: number): number[][] =>
  [12, 16, 20, 23, 26, 50, 100].map((length) => times(length, () => random.int(most - 20, most)));
