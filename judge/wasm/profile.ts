import { gasUsed, type Machine } from './machine.ts';

/** By site: how often it was reached, and the gas from there to the next. */
export interface Profile {
  hits: number[];
  gas: number[];
}

/** The guest calls `tick` at each step. `isNew` is false for a further turn within one statement. */
export function startProfile(machine: Machine) {
  const [hits, ticks, gas]: number[][] = [[], [], []];
  let [current, since] = [-1, 0];
  /** The cheapest step shows what recording itself costs. */
  let overhead = Infinity;

  function settle(now: number): number {
    if (current >= 0) gas[current] = (gas[current] ?? 0) + now - since;
    return now - since;
  }

  return {
    tick(site: number, isNew = true): void {
      const spent = settle(gasUsed(machine));
      if (current >= 0) overhead = Math.min(overhead, spent);
      [current, since] = [site, since + spent];
      ticks[site] = (ticks[site] ?? 0) + 1;
      hits[site] = (hits[site] ?? 0) + Number(isNew);
    },
    finish(gasAtEnd: number): Profile {
      settle(gasAtEnd);
      const each = Number.isFinite(overhead) ? overhead : 0;
      return { hits, gas: gas.map((spent, site) => Math.max(0, spent - each * ticks[site])) };
    },
  };
}
