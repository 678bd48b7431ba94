/** Where the search found no repair: the edits that came nearest, if they do real good. */
import { type FailedCase } from '../../judging/verdict.ts';
import { reduce } from '../reduce.ts';
import { type Candidate, sessionOn } from './candidates.ts';
import { repairOfCost } from './cures.ts';
import type { DebugSession } from './finding.ts';
import type { Progress } from './progress.ts';
import type { Repair, Step } from './repair.ts';
import { isAboutCost } from './survey.ts';
import { type Proof, proveRepair } from './trials.ts';

export interface PartialRepair extends Candidate {
  progress: Progress;
  /** A case that still fails. */
  failure?: FailedCase;
  /** What another case got, if none of those counted is answered wrongly. */
  verdict?: Extract<Proof, { kind: 'refuted' }>['verdict'];
}

/**
 * Of thousands of edits, some fix many cases of a wrong approach by chance. So an edit that leaves
 * wrong answers counts only if it undoes a common slip.
 */
const REAL = { share: 0.3, cases: 3, cost: 2.1 };

const areCommon = ({ edits }: Step): boolean => edits.every(({ cost }) => cost <= REAL.cost);

const shareOf = ({ progress: { fixed, failing } }: Step): number => fixed / failing;

/** It gives no wrong answer, and is cut off on none of the shortest cases, as an endless loop would be. */
const seemsRight = ({ wrong, decidedFirst, failing, passing }: Progress): boolean =>
  wrong.length === 0 && 4 * decidedFirst >= failing + passing;

function isReal(session: DebugSession, step: Step): boolean {
  const { progress, isHarmful } = step;
  if (isHarmful || progress.broken > 0 || progress.isConstant || progress.fixed === 0) return false;
  // A slow case may be fixed by a saving that cures nothing.
  if (isAboutCost(session.failure)) return shareOf(step) >= 0.9;
  if (seemsRight(progress)) return true;
  return areCommon(step) && progress.fixed >= REAL.cases && shareOf(step) >= REAL.share;
}

/** A case this long is shrunk before it is shown. */
const LONG_CASE = 80;

async function smallest(edited: DebugSession, failure: FailedCase): Promise<FailedCase> {
  if (failure.args.length <= LONG_CASE || isAboutCost(failure)) return failure;
  return (await reduce(edited, edited.program, failure))?.result ?? failure;
}

/** What is right but too slow may yet be repaired, by the cures for a time-out. */
export async function nearestRepair(
  session: DebugSession,
  steps: Step[],
): Promise<{ repair?: Repair; partial?: PartialRepair }> {
  const merit = (step: Step) => shareOf(step) + Number(seemsRight(step.progress));
  const [best] = steps.filter((step) => isReal(session, step)).sort((a, b) => merit(b) - merit(a));
  if (!best) return {};
  const { source, edits, progress } = best;
  const [wrong] = progress.wrong;
  const proof = wrong ? undefined : (best.proof ?? (await proveRepair(session, source)));
  if (proof?.kind === 'proven') return { repair: { source, edits, fresh: proof.fresh } };
  const failure = wrong ?? proof?.failure;
  const partial = { source, edits, progress, verdict: proof?.verdict };
  if (!failure) return { partial };
  // It is no progress to trade a time-out for a wrong answer, or to fit only the small cases.
  if (!isAboutCost(failure) && (isAboutCost(session.failure) || !areCommon(best))) return {};
  if (wrong && wrong.args.length <= LONG_CASE) return { partial: { ...partial, failure } };

  const edited = { ...(await sessionOn(session, source)), failure };
  const cure = isAboutCost(failure) && (await repairOfCost(edited));
  return cure
    ? { repair: { ...cure, edits: [...edits, ...cure.edits] } }
    : { partial: { ...partial, failure: await smallest(edited, failure) } };
}
