/** Tries one edited program: on two failing cases, then on those that have turned most away, then on all. */
import { sum } from '../../base/sequences.ts';
import { judgeCases, submit } from '../../judging/judge.ts';
import { stress } from '../../judging/stress.ts';
import { type FailedCase, failedCaseOf } from '../../judging/verdict.ts';
import { CompileError } from '../../languages/compile-error.ts';
import { attempt, type Variant } from '../../languages/variants.ts';
import { has } from '../../problem/oracle.ts';
import type { Verdict } from '../../problem/verdicts.ts';
import { draftOf } from './candidates.ts';
import type { DebugSession } from './finding.ts';
import type { Trial } from './panel.ts';

/** What the judge's own work costs, in gas, so that a search ends at the same point on any machine. */
export const PRICES = { load: 4e6, character: 2e3, run: 4e5 };

const KILLERS = 5;

const CHEAP_CASE = 3e7;

const UNFINISHED_TOP_LEVEL_GAS = 1e8;

/** A program that is costly to run meets fewer. */
const FRESH = { seed: 1, cases: 3000, gas: 6e10 };

export interface Tried {
  gas: number;
  /** The cases that it was not seen to pass. */
  lost: Trial[];
  /** Present if it went through the whole panel: how many it put right, and how many wrong. */
  score?: { fixed: number; broken: number };
}

/** A likely edit gets more chances, since it may fix only one of several bugs. */
const FIRST = { usual: [0, 2], likely: [0, 2, 5, 9] };

const firstOf = (panel: Trial[], isLikely = false): Trial[] =>
  panel.filter(({ fails }, at) => fails && FIRST[isLikely ? 'likely' : 'usual'].includes(at));

/** No case gets more in a draft. */
const MOST_DRAFT_GAS = 6e9;

/**
 * The panel as drafts must meet it, with limits to suit. A case is left out if the user's own program
 * does not fare on it as it did when judged, since an edit would get the credit or the blame.
 * So are those that `budget` does not reach.
 */
export async function panelForDrafts(
  session: DebugSession,
  panel: Trial[],
  budget = Infinity,
): Promise<Trial[]> {
  const {
    workbench: { batching },
    solution,
  } = session;
  if (!batching) return panel;
  const slowed = panel.map((trial) => ({
    ...trial,
    callLimit: Math.min(MOST_DRAFT_GAS, batching.slowdown * trial.callLimit),
  }));
  const draft = await attempt((source) => draftOf(session, source), solution.source);
  if (draft instanceof CompileError) return [];
  const verdicts: Verdict[] = [];
  for await (const { verdict, gas } of judgeCases(session, draft, slowed, {
    gasLimit: MOST_DRAFT_GAS,
    lead: 8,
  })) {
    verdicts.push(verdict);
    if ((budget -= gas) < 0) break;
  }
  return slowed.filter(({ fails }, at) => verdicts[at] && fails === (verdicts[at] !== 'accepted'));
}

/** The most gas that it takes to turn an edit away at the first cases. */
export const gasToReject = (session: DebugSession, panel: Trial[]): number =>
  topLevelGas(session) + sum(firstOf(panel).map(({ callLimit }) => callLimit));

export async function tryOut(
  session: DebugSession,
  source: string,
  variant: Variant | undefined,
  panel: Trial[],
  isLikely = false,
): Promise<Tried> {
  const tried: Tried = { gas: PRICES.character * source.length, lost: [] };
  if (!variant) return tried;
  const { program, extraGas } = variant;
  // An edit does not pay for loading the others that share its program.
  const ownPart = (loadGas: number) =>
    Math.max(loadGas - extraGas, Math.min(loadGas, session.failure.loadGas));
  const first = firstOf(panel, isLikely && panel[0].callLimit < CHEAP_CASE);
  const others = panel
    .filter((one) => !first.includes(one))
    .sort((a, b) => b.kills - a.kills || +a.fails - +b.fails);
  const broken = () => tried.lost.filter(({ fails }) => !fails).length;
  try {
    async function run(trials: Trial[]): Promise<void> {
      tried.gas += PRICES.load;
      let at = 0;
      for await (const { verdict, gas, loadGas } of judgeCases(session, program, trials, {
        gasLimit: limitFor(session, panel) + extraGas,
      })) {
        tried.gas += PRICES.run + gas + (at === 0 ? ownPart(loadGas) : 0);
        if (verdict !== 'accepted') tried.lost.push(trials[at]);
        at++;
      }
    }
    await run(first);
    if (tried.lost.length === first.length) return tried;
    await run(others.slice(0, KILLERS));
    if (broken() > 1 || (broken() > 0 && tried.lost.length > 2)) return tried;
    await run(others.slice(KILLERS));
    const failing = panel.filter(({ fails }) => fails).length;
    return { ...tried, score: { fixed: failing - tried.lost.length + broken(), broken: broken() } };
  } catch (error) {
    // An engine that reads the source itself refuses it only now.
    if (error instanceof CompileError) return tried;
    throw error;
  }
}

/** It only has to stop top-level code that is endless, as it may be before any edit. */
const topLevelGas = ({ failure: { verdict, gas, loadGas } }: DebugSession): number =>
  verdict === 'time-limit' && gas === 0 ? UNFINISHED_TOP_LEVEL_GAS : 2 * loadGas;

export const limitFor = (session: DebugSession, panel: Trial[]): number =>
  topLevelGas(session) + Math.max(...panel.map(({ callLimit }) => callLimit));

/** Of the user's own program. */
export async function passes(session: DebugSession, trial: Trial): Promise<boolean> {
  for await (const { verdict } of judgeCases(session, session.program, [trial]))
    if (verdict !== 'accepted') return false;
  return true;
}

export type Proof =
  | { kind: 'proven'; gas: number; fresh: number }
  | { kind: 'refuted'; gas: number; verdict: Verdict; failure?: FailedCase; by?: Trial };

/** A repair counts only when the whole suite and fresh cases accept it. */
export async function proveRepair(session: DebugSession, source: string): Promise<Proof> {
  const { problem, suite, workbench } = session;
  const solution = { ...session.solution, source };
  const report = await submit(session, solution, suite);
  const canStress = report.verdict === 'accepted' && has(problem.oracle, 'generate', 'solve');
  const fresh = canStress ? await stress(session, solution, suite, FRESH) : undefined;
  const gas = (fresh ? 3 : 1) * (report.gas + PRICES.run * report.passed);
  const last = fresh ?? report;
  if (last.verdict === 'accepted') return { kind: 'proven', gas, fresh: fresh?.passed ?? 0 };

  const [{ verdict }, failure] = [last, failedCaseOf(last)];
  if (!failure || failure.verdict === 'time-limit')
    return { kind: 'refuted', gas, verdict, failure };
  const { args, expected } = failure;
  return {
    kind: 'refuted',
    gas,
    verdict,
    failure,
    by: {
      args,
      expected,
      callLimit: 10 * failure.gas * (workbench.batching?.slowdown ?? 1) + 2e7,
      fails: false,
      isAdded: true,
      kills: 1000,
    },
  };
}
