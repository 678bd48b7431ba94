/** Measures an edit that fixes a part on hundreds of cases, and picks the panel for going on from it. */
import { judgeCases } from '../../judging/judge.ts';
import { type CaseResult, type FailedCase, isFailed } from '../../judging/verdict.ts';
import type { Variant } from '../../languages/variants.ts';
import type { DebugSession } from './finding.ts';
import { pick, SIZE, type Trial, trialsOf } from './panel.ts';
import type { Survey } from './survey.ts';
import { limitFor, panelForDrafts, PRICES } from './trials.ts';

const WIDE = { failing: 200, passing: 300, gas: 1.5e9 };

/** A right program may be far slower than the one that was wrong. */
const ROOM = { factor: 4, spare: 1e7 };

export interface Progress {
  gas: number;
  /** Of the cases that it was run on, how many the user's program fails and passes. */
  failing: number;
  passing: number;
  fixed: number;
  broken: number;
  /** What it answers wrongly or ends in an error on, shortest first. */
  wrong: FailedCase[];
  /** How many got no verdict, or ran into a limit. */
  undecided: number;
  /** How many cases came before the first of those. */
  decidedFirst: number;
  /** It gives one answer whatever the input, and so is right only by chance. */
  isConstant: boolean;
  /** `fails` is said of the edited program. */
  panel: Trial[];
}

/** The surveyed cases, shortest first. */
export async function widePanelOf(session: DebugSession, survey: Survey): Promise<Trial[]> {
  const cases = [
    ...survey.failing.slice(0, WIDE.failing),
    ...survey.passing.slice(0, WIDE.passing),
  ].sort((a, b) => a.args.length - b.args.length);
  const trials = (await trialsOf(session, cases)).map((trial, at) => ({
    ...trial,
    // A case that was cut off counts as fixed only if it now takes under half of that gas.
    callLimit:
      cases[at].verdict === 'time-limit'
        ? Math.max(trial.callLimit, cases[at].gas / 2)
        : ROOM.factor * trial.callLimit + ROOM.spare,
  }));
  return panelForDrafts(session, trials, WIDE.gas);
}

function panelAfter(results: (Trial & CaseResult)[], slowdown: number): Trial[] {
  const [failing, passing] = [isFailed, ({ verdict }: CaseResult) => verdict === 'accepted'].map(
    (holds) => results.filter(holds),
  );
  return [...pick(failing, SIZE.failing), ...pick(passing, SIZE.passing)].map(
    ({ args, expected, verdict, callLimit, gas }) => ({
      args,
      expected,
      callLimit: Math.max(
        (callLimit - slowdown * ROOM.spare) / ROOM.factor,
        verdict === 'time-limit' ? callLimit / 20 : 3 * gas + slowdown * 3e5,
      ),
      fails: verdict !== 'accepted',
      kills: 0,
    }),
  );
}

export async function progressOf(
  session: DebugSession,
  { program, extraGas }: Variant,
  wide: Trial[],
): Promise<Progress> {
  const results: (Trial & CaseResult)[] = [];
  let gas = PRICES.load;
  const options = { gasLimit: limitFor(session, wide) + extraGas, lead: 8 };
  for await (const result of judgeCases(session, program, wide, options)) {
    results.push({ ...result, log: '' });
    if ((gas += PRICES.run + result.gas) > WIDE.gas) break;
  }
  const count = (fails: boolean, passes?: boolean) =>
    results.filter(
      (one) =>
        one.fails === fails &&
        (passes ?? one.verdict === 'accepted') === (one.verdict === 'accepted'),
    ).length;
  const isUndecided = ({ verdict }: CaseResult) => /limit|unjudged/.test(verdict);
  const right = results.filter(({ verdict }) => verdict === 'accepted');
  const all: CaseResult[] = results;
  return {
    gas,
    failing: count(true),
    passing: count(false),
    fixed: count(true, true),
    broken: count(false, false),
    wrong: all.filter(isFailed).filter((one) => !isUndecided(one)),
    undecided: results.filter(isUndecided).length,
    decidedFirst: results.some(isUndecided) ? results.findIndex(isUndecided) : results.length,
    isConstant:
      right.length < results.length && new Set(right.map(({ expected }) => expected)).size < 2,
    panel: panelAfter(results, session.workbench.batching?.slowdown ?? 1),
  };
}
