/** A suite has thousands of cases. What is kept and charted of their costs is a sample, and the rest as one. */
import { largest, sum } from '../base/sequences.ts';
import type { SuiteCase } from '../problem/oracle.ts';
import type { Costs } from './verdict.ts';

const SAMPLES_A_GROUP = 60;

/** The indices of the cases that each entry of folded costs stands for. */
export function entriesOf(suite: Pick<SuiteCase, 'group'>[]): number[][] {
  const groups: Record<string, number[]> = {};
  suite.forEach(({ group }, index) => (groups[group] ??= []).push(index));
  return Object.values(groups).flatMap((cases) => {
    const stride = Math.ceil(cases.length / SAMPLES_A_GROUP);
    const samples = cases.filter((_, at) => at % stride === 0).map((index) => [index]);
    return stride === 1 ? samples : [...samples, cases.filter((_, at) => at % stride !== 0)];
  });
}

/** The total gas and the peak memory stay as they were, for each group too. */
export function foldCosts(
  { loadGas, gas, memory }: Costs,
  outline: Pick<SuiteCase, 'group'>[],
): Costs {
  const entries = entriesOf(outline.slice(0, gas.length));
  return {
    loadGas,
    gas: entries.map((cases) => sum(cases.map((index) => gas[index]))),
    memory: entries.map((cases) => largest(cases.map((index) => memory[index]))),
  };
}
