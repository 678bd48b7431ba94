/** Decides on an answer to a user's own problem, or says why it cannot. */
import { Refusal } from '../base/fault.ts';
import { clip } from '../base/text.ts';
import { checkerCallingOf } from '../languages/checker-calling.ts';
import { LANGUAGES } from '../languages/language.ts';
import type { Calling } from '../problem/calling.ts';
import { differenceBetween, tellDifference } from '../problem/compare-output.ts';
import { RIGHT } from '../problem/oracle.ts';
import type { Comparison } from '../problem/spec.ts';
import type { Pool } from '../wasm/pool.ts';
import {
  comparisonOf,
  isAlike,
  isOfAnotherType,
  type Leniency,
  leniencyFor,
  rulesOf,
  tellLeniency,
} from './compare.ts';
import { isPackage, type OwnProblem } from './format.ts';
import type { AskedAt } from './layout/asked.ts';
import { byProgram, type Check } from './package-checker.ts';
import { helperOf } from './programs.ts';

export function checkerOf(
  problem: OwnProblem,
  calling: Calling,
  pool: Pool,
  askedAt?: AskedAt,
): Check {
  const { checker } = problem;
  if (!checker) return byComparison(problem, calling, askedAt);
  const check = checker.isProgram ? byProgram(problem, pool) : byFunction(problem, calling, pool);
  // A checker that fails leaves the run without a verdict, but the run is still worth seeing.
  return (item, actual, flags) =>
    check(item, actual, flags).catch((error) => {
      if (error instanceof Refusal) return { kind: 'unjudged', why: error.message };
      throw error;
    });
}

/** Why nothing in the problem tells whether this leniency is allowed, if that is so. */
function doubtAbout(comparison: Comparison, { kind }: Leniency): string | undefined {
  const { isToleranceUnknown, isAnyOrder, isAnyOrderWithin } = comparison;
  if (kind === 'tolerance' && isToleranceUnknown)
    return 'The problem does not say how close they must be.';
  if (kind === 'inner-order' && isAnyOrder && isAnyOrderWithin === undefined)
    return 'The problem allows its items in any order, and does not say whether this is allowed too.';
}

function byComparison(problem: OwnProblem, calling: Calling, askedAt?: AskedAt): Check {
  const { obstacle, otherAnswers = [] } = problem;
  return async ({ args, expected }, actual, flags) => {
    const comparison = comparisonOf(flags ? { ...problem, flags } : problem, calling);
    const others = otherAnswers.filter((other) => other.args === args).map(({ answer }) => answer);
    if ([expected, ...others].some((answer) => isAlike(calling, comparison, actual, answer)))
      return RIGHT;
    if (isOfAnotherType(actual, expected)) return { kind: 'wrong' };

    const said: string[] = [];
    if (calling.kind === 'stdio' && !comparison.isAnyOrder && !comparison.isAnyOrderWithin) {
      const [output, answer]: string[] = [JSON.parse(actual), JSON.parse(expected)];
      const difference = differenceBetween(output, answer, rulesOf(comparison))!;
      said.push(tellDifference(output, answer, difference));
      const [start, end] = difference.answer;
      const asked =
        /\S/.test(answer.slice(start, end)) && askedAt?.(JSON.parse(args)[0], answer, start);
      if (asked) said.push(`That answer is for ${asked}.`);
    }
    // A package comes with its rules.
    const leniency = isPackage(problem)
      ? undefined
      : leniencyFor(calling, comparison, actual, expected);
    if (leniency) said.push(tellLeniency(leniency, calling));
    const doubt = obstacle?.text ?? (leniency && doubtAbout(comparison, leniency));
    if (!doubt) return { kind: 'wrong', why: said.join(' ') || undefined };
    if (said.length === 0) said.push('Your answer is not the expected one.');
    return { kind: 'unjudged', why: [...said, 'That may be right too.', doubt].join(' ') };
  };
}

function byFunction({ checker }: OwnProblem, calling: Calling, pool: Pool): Check {
  const called = checkerCallingOf(calling, checker!.language);
  const helper = helperOf(pool, 'problem’s checker', checker!, called.calling);
  const { isTyped } = LANGUAGES[checker!.language];
  return async ({ args, expected }, actual) => {
    // It is promised an output of the answer's type, so that a stray value cannot crash it.
    if (isOfAnotherType(actual, expected)) return { kind: 'wrong' };
    const ran = await helper.run(called.argsOf(args, actual, expected));
    const said = JSON.parse(helper.valueOf(ran, `the output ${actual}`));
    // A function that returns sentences cannot return true as well, if it has one type.
    if (said === true || (isTyped && said === '')) return RIGHT;
    if (said === false || typeof said === 'string')
      return { kind: 'wrong', why: said ? clip(said, 500) : undefined };
    throw helper.fault('must return true, false, or a sentence that says what is wrong.');
  };
}
