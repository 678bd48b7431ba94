/**
 * Every case starts afresh, so a program that fills a table of the largest size pays for it thousands
 * of times. It meets fewer of the small cases, and all of the large ones.
 */
import groupBy from 'lodash/groupBy.js';
import { GAS_PER_SECOND } from '../base/limits.ts';
import { sum } from '../base/sequences.ts';
import { numeral, showGas } from '../base/text.ts';
import type { SuiteCase } from '../problem/oracle.ts';
import { EXAMPLES_GROUP } from '../problem/suite.ts';
import { WAIT_SECONDS } from './left-out.ts';
import type { Costs, SubmitReport, Thinning } from './verdict.ts';

/** What it costs the host to hand out a fresh byte, in gas, and the most bytes that one gas can write. */
const MEMORY = { price: 3, bytesPerGas: 8 };

/** Of each group, whatever the wait. */
const FEWEST = 2;

/** Memory that is declared and never written costs nothing. */
const priceOf = (gas: number, memory: number): number =>
  gas + MEMORY.price * Math.min(memory, MEMORY.bytesPerGas * gas);

/** The longest case of a group, and others at even steps through it. */
function sampleOf(group: SuiteCase[], count: number): SuiteCase[] {
  if (group.length <= count || group[0].group === EXAMPLES_GROUP) return group;
  const longest = group.reduce((a, b) => (b.args.length >= a.args.length ? b : a));
  const others = group.filter((one) => one !== longest);
  const step = others.length / (count - 1);
  const spread = Array.from({ length: count - 1 }, (_, i) => others[Math.floor((i + 0.5) * step)]);
  return [longest, ...spread];
}

/** The cases that there is time for, by the cheapest example. Small groups are the last to lose any. */
export function affordable(suite: SuiteCase[], onExamples: Costs): SuiteCase[] {
  const price = Math.min(...onExamples.gas.map((gas, at) => priceOf(gas, onExamples.memory[at])));
  const room = (WAIT_SECONDS * GAS_PER_SECOND) / price;
  if (room >= suite.length) return suite;
  const groups = Object.values(groupBy(suite, 'group'));
  let each = FEWEST;
  while (sum(groups.map(({ length }) => Math.min(length, each + 1))) <= room) each++;
  const kept = new Set(groups.flatMap((group) => sampleOf(group, each)));
  return suite.filter((one) => kept.has(one));
}

/** Counts each case that was not run as the cheapest that was, so that totals can be compared. */
export function withUnrunCosts(
  report: SubmitReport,
  suite: SuiteCase[],
  kept: SuiteCase[],
): SubmitReport {
  const { costs } = report;
  const thinning = { cases: suite.length - kept.length, gas: Math.min(...costs.gas) };
  const cheapest = costs.gas.indexOf(thinning.gas);
  const places = new Map(kept.map((one, at) => [one, at]));
  const widened = (values: number[]): number[] => [
    ...suite.map((one) => values[places.get(one) ?? cheapest]),
    ...values.slice(kept.length),
  ];
  return {
    ...report,
    thinning,
    gas: report.gas + thinning.cases * thinning.gas,
    costs: { ...costs, gas: widened(costs.gas), memory: widened(costs.memory) },
  };
}

export const tellThinning = ({ cases, gas }: Thinning): string =>
  `Your program uses ${showGas(gas)} gas on even its cheapest case, and every case starts afresh. So that the verdict would not take minutes, ${numeral(cases)} small cases were not run, and each counts at that cost. If it fills a table of the largest size, size that by the input to meet them all.`;
