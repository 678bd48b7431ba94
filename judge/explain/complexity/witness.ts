/** A program may be slow only on inputs that no family holds. The hidden cases are a second witness. */
import { largest } from '../../base/sequences.ts';
import type { Judge } from '../../judging/judge.ts';
import { oracleFor } from '../../judging/left-out.ts';
import type { Costs } from '../../judging/verdict.ts';
import type { Language } from '../../languages/language.ts';
import { compile } from '../../languages/programs.ts';
import { shownFor } from '../../languages/shown.ts';
import type { SuiteCase } from '../../problem/oracle.ts';
import { type Ladder, runOnce } from './ladder.ts';

/** The suite of an accepted submission, and what each of its cases cost. */
export interface Accepted {
  suite: SuiteCase[];
  costs: Costs;
}

/** How many times costlier a case must be than inputs of its length, and than the fastest solution leads one to expect. */
const EXCESS = { ofLength: 4, ofSolution: 5 };

const MOST_SUSPECTS = 3;

/** Of the costliest case. What costs less is no part of the program's worst. */
const LEAST_SHARE = 0.1;

/** What the costliest family would take on an input of this many characters. */
function gasAtLength(ladders: Ladder[], length: number): number {
  return largest(
    ladders.map(({ rungs }) => {
      const above = rungs.findIndex(({ args }) => args.length >= length);
      const at = above < 0 ? rungs.length - 1 : above;
      if (at < 1) return rungs[at]?.gas ?? 0;
      const [a, b] = [rungs[at - 1], rungs[at]];
      const longer = b.args.length / a.args.length;
      // Where n is a number in the input, length says nothing.
      if (longer < 1.5) return rungs.at(-1)!.gas;
      return b.gas * (length / b.args.length) ** (Math.log(b.gas / a.gas) / Math.log(longer));
    }),
  );
}

async function suspectsOf(
  { problem }: Judge,
  language: Language,
  ladders: Ladder[],
  { suite, costs }: Accepted,
) {
  const { large = [] } = oracleFor(problem, language);
  const most = largest(costs.gas);
  const cases = suite.map((item, at) => ({ ...item, gas: costs.gas[at] }));
  const costliestLarge = large[costs.gas.indexOf(most) - suite.length];
  if (costliestLarge) cases.push({ ...(await costliestLarge.make()), gas: most });
  return cases
    .filter(({ gas }) => gas >= LEAST_SHARE * most)
    .map((item) => ({ ...item, excess: item.gas / gasAtLength(ladders, item.args.length) }))
    .filter(({ excess }) => excess > EXCESS.ofLength)
    .sort((a, b) => b.excess - a.excess)
    .slice(0, MOST_SUSPECTS);
}

/** A hidden case that costs far more than the families explain, and how many times the gas of `fastest` it takes. */
export async function costlyCase(
  judge: Judge,
  language: Language,
  fastest: string,
  ladders: Ladder[],
  accepted: Accepted,
): Promise<{ group: string; times: number } | undefined> {
  const suspects = await suspectsOf(judge, language, ladders, accepted);
  if (suspects.length === 0) return undefined;
  const { spec } = judge.problem;
  const solution = shownFor(spec, language).find(({ id }) => id === fastest)!;
  const program = await compile({ ...solution, isTrusted: true }, spec.calling, judge);
  const timesOn = async ({ args, gas }: { args: string; gas: number }) =>
    gas / Math.max(1, (await runOnce(judge, program, args)).gas);
  const tops = ladders.flatMap(({ rungs }) => rungs.slice(-1));
  const usual = Math.max(1, ...(await Promise.all(tops.map(timesOn))));
  for (const suspect of suspects) {
    const times = await timesOn(suspect);
    if (times > EXCESS.ofSolution * usual) return { group: suspect.group, times };
  }
}
