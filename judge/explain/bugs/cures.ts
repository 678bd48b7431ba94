/** Tries the edits that may make a program fast enough: first on the case that failed, then on all. */
import { sum } from '../../base/sequences.ts';
import { judgeCases } from '../../judging/judge.ts';
import { CompileError } from '../../languages/compile-error.ts';
import { type Edit, inOrder, spliced } from '../../languages/edit.ts';
import { compile } from '../../languages/programs.ts';
import { attempt } from '../../languages/variants.ts';
import type { Verdict } from '../../problem/verdicts.ts';
import { sourceAfter } from './candidates.ts';
import type { DebugSession } from './finding.ts';
import type { Repair } from './repair.ts';
import { type Slowness, slownessOf } from './time.ts';
import { proveRepair } from './trials.ts';

/** An edit that is still too slow uses all of a limit, and one that is wrong next to none. */
const MOST = { tries: 8, tooSlow: 3, proofs: 3 };

/** What an edited program may spend on the case that failed. */
const ROOM = { reference: 40, least: 3e9 };

export interface Cured {
  repair?: Repair;
  /** It passes the case that failed, and then meets this limit on another. */
  gain?: { source: string; edit: Edit; verdict: Verdict };
}

const isLimit = (verdict: Verdict): boolean =>
  verdict === 'time-limit' || verdict === 'memory-limit';

async function verdictOn(
  session: DebugSession,
  source: string,
  callLimit: number,
): Promise<Verdict> {
  const { solution, problem, failure } = session;
  const program = await attempt(
    (text) => compile({ ...solution, source: text }, problem.spec.calling, session),
    source,
  );
  if (program instanceof CompileError) return 'compile-error';
  const { args, expected } = failure;
  try {
    for await (const { verdict } of judgeCases(session, program, [{ args, expected, callLimit }]))
      return verdict;
  } catch (error) {
    // An engine that reads the source itself refuses it only now.
    if (!(error instanceof CompileError)) throw error;
  }
  return 'compile-error';
}

export async function tryCures(
  session: DebugSession,
  { costly, reference, isHashing }: Slowness,
): Promise<Cured> {
  const { solution, workbench } = session;
  const callLimit = Math.max(ROOM.reference * reference, ROOM.least);
  const seen = new Set([solution.source]);
  const cured: Cured = {};
  /** The first edit of each kind that broke nothing, and was not enough. */
  const helpful: Edit[] = [];
  const left = { ...MOST };

  async function isRepair(source: string, edits: Edit[]): Promise<boolean> {
    let verdict = await verdictOn(session, source, callLimit);
    if (verdict === 'accepted' && left.proofs-- > 0) {
      const proof = await proveRepair(session, source);
      if (proof.kind === 'proven') cured.repair = { source, edits, fresh: proof.fresh };
      else ({ verdict } = proof);
      if (isLimit(verdict) && edits.length === 1)
        cured.gain ??= { source, edit: edits[0], verdict };
    }
    if (isLimit(verdict)) left.tooSlow--;
    if (isLimit(verdict) && !helpful.some(({ kind }) => kind === edits[0].kind))
      helpful.push(edits[0]);
    return !!cured.repair;
  }

  function isWorthTrying({ kind, lines }: Edit): boolean {
    // The cost of a copy shows at the call, and not where it is declared.
    if (kind === 'avoid-trap') return true;
    // Other keys could also help by making equal lists one key, and collisions would get the blame.
    return (kind !== 'change-keys' || !!isHashing) && lines.some((line) => costly.includes(line));
  }
  for (const edit of workbench.speedUps().filter(isWorthTrying)) {
    const source = spliced(solution.source, edit.splices);
    if (seen.size === seen.add(source).size) continue;
    if (await isRepair(source, [edit])) return { repair: cured.repair };
    if (--left.tries === 0 || left.tooSlow === 0) break;
  }

  const [first, other] = helpful;
  const second = other && after(first, other);
  if (second && (await isRepair(sourceAfter(solution.source, [first, second]), [first, second])))
    return { repair: cured.repair };
  return cured;
}

/** An edit of the source, as one of the copy that `first` makes. Nothing if the two overlap. */
function after(first: Edit, edit: Edit): Edit | undefined {
  const earlier = inOrder(first.splices);
  if (edit.splices.some(({ from, to }) => earlier.some((one) => one.from < to && from < one.to)))
    return undefined;
  const splices = edit.splices.map(({ from, to, text }) => {
    const shift = sum(
      earlier.filter((one) => one.to <= from).map((one) => one.text.length - (one.to - one.from)),
    );
    return { from: from + shift, to: to + shift, text };
  });
  return { ...edit, splices };
}

/** For a session whose failure is a time-out or a memory limit. */
export const repairOfCost = async (session: DebugSession): Promise<Repair | undefined> =>
  (await tryCures(session, await slownessOf(session))).repair;
