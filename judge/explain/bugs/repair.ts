/** Searches small edits, likeliest first. One that puts a good part right is built on with a second. */
import TinyQueue from 'tinyqueue';
import { SOURCE_LIMIT } from '../../base/limits.ts';
import { exceedsBytes } from '../../base/text.ts';
import { type Edit, spliced } from '../../languages/edit.ts';
import type { Variant } from '../../languages/variants.ts';
import type { Verdict } from '../../problem/verdicts.ts';
import { batchesOf } from './batches.ts';
import { type Candidate, variantsOf } from './candidates.ts';
import type { DebugSession } from './finding.ts';
import { type Coverage, sizesOf, type Trial } from './panel.ts';
import { rebased } from './places.ts';
import { firstEdits, meritOf, type Ranked, secondEdits } from './ranking.ts';
import { gasToReject, proveRepair, type Tried, tryOut } from './trials.ts';

/**
 * Edits are tried side by side, a fixed number at a time, so that no result depends on the pool. They
 * are fewer where a wave could take more than this much gas in the sandbox, or in compiling.
 */
const WAVE = { most: 24, gas: 9e9, compiling: 1.5e9 };

/** An edit is built on if it has this much merit, and more than any before it. Each delays those of the next. */
const BASES = { most: 4, merit: 0.3, delay: 0.2 };

const COMPILES_IN_A_PROOF = 4;

/** Where each costs two builds that take a second. */
const MOST_COSTLY_PROOFS = 4;

export type Scored = NonNullable<Tried['score']> & {
  edit: Edit;
  /** How many it passes of those that the user's program was seen to pass. */
  kept: number;
  /** What a case outside the panel got. */
  refutedBy?: Verdict;
};

export interface Repair extends Candidate {
  /** How many fresh cases it passed. */
  fresh: number;
}

type Queued = Ranked & { order: number };

const byRank = (a: Queued, b: Queued): number => a.rank - b.rank || a.order - b.order;

export interface Search {
  repair?: Repair;
  /** The single edits that got through to the whole panel. */
  scored: Scored[];
  tried: number;
  /** No part of the program was left out for its size. */
  isWhole: boolean;
}

/** What is too slow only on large cases is tried on the suite itself. */
export async function repairOfCost(session: DebugSession): Promise<Repair | undefined> {
  for (const edit of session.workbench.speedUps()) {
    const source = spliced(session.solution.source, edit.splices);
    const proof = await proveRepair(session, source);
    if (proof.kind === 'proven') return { source, edits: [edit], fresh: proof.fresh };
  }
}

export async function searchRepair(
  session: DebugSession,
  panel: Trial[],
  coverage: Coverage,
  extra: Edit[],
  onTrap: (scored: Scored) => void,
): Promise<Search> {
  const { solution, workbench, signal } = session;
  const sizes = sizesOf(panel);
  const queue = new TinyQueue<Queued>([], byRank);
  const batches = workbench.batching && batchesOf(session);
  const waiting = () => queue.data.toSorted(byRank).map(({ edits }) => edits);
  // A batch pays for its own builds.
  const tryPrice = batches ? 0 : workbench.compilePrice;
  const proofPrice = batches ? session.budget / MOST_COSTLY_PROOFS : workbench.compilePrice;
  const seen = new Set([solution.source]);
  // The host's compiling has a budget of its own, as large as that of the runs. A proof's is set aside.
  let [budget, compiling] = [
    session.budget,
    session.budget - COMPILES_IN_A_PROOF * workbench.compilePrice,
  ];
  if (compiling <= 0) return { scored: [], tried: 0, isWhole: false };
  let [order, bases, bestBase] = [0, 0, 0];

  function enqueue(ranked: Ranked[]): void {
    for (const one of ranked) queue.push({ ...one, order: order++ });
  }

  const { ranked, isWhole, traps } = firstEdits(session, sizes, coverage, extra);
  const search: Search = { scored: [], tried: 0, isWhole };
  enqueue(ranked);

  /** Nothing if it has been tried already, or has outgrown what can be judged. */
  function sourceAfter(edits: Edit[]): string | undefined {
    const source = edits.reduce((text, { splices }) => spliced(text, splices), solution.source);
    return seen.size < seen.add(source).size && !exceedsBytes(source, SOURCE_LIMIT)
      ? source
      : undefined;
  }

  function nextWave(): Candidate[] {
    signal?.throwIfAborted();
    const size = Math.min(
      WAVE.most,
      WAVE.gas / gasToReject(session, panel),
      WAVE.compiling / tryPrice,
    );
    const wave = [];
    while (wave.length < size && queue.length > 0 && budget > 0 && compiling > 0) {
      const { edits } = queue.pop()!;
      const source = sourceAfter(edits);
      if (source) wave.push({ source, edits });
    }
    return wave;
  }

  function attempt(source: string, variant: Variant | undefined): Promise<Tried> {
    compiling -= tryPrice;
    return tryOut(session, source, variant, panel);
  }

  async function prove(
    source: string,
    edits: Edit[],
    scored?: Scored,
  ): Promise<Repair | undefined> {
    const proof = await proveRepair(session, source);
    if (proof.kind === 'proven') return { source, edits, fresh: proof.fresh };
    budget -= proof.gas;
    compiling -= proofPrice;
    if (proof.by) panel.push(proof.by);
    if (scored) scored.refutedBy = proof.verdict;
  }

  /** A line is not blamed if the second edit repairs the program by itself. */
  async function withoutFirst([first, second]: Edit[]): Promise<Repair | undefined> {
    const alone = second && rebased(first, second);
    const source = alone && sourceAfter([alone]);
    if (!source) return undefined;
    const [variant] = await variantsOf(session, [{ source, edits: [alone] }]);
    const { gas, lost, score } = await attempt(source, variant);
    budget -= gas;
    search.tried++;
    return score && lost.length === 0 ? prove(source, [alone]) : undefined;
  }

  for (let wave = nextWave(); wave.length > 0; wave = nextWave()) {
    const variants = await (batches?.(
      wave.map(({ edits }) => edits),
      waiting,
    ) ?? variantsOf(session, wave));
    const results = await Promise.all(wave.map(({ source }, at) => attempt(source, variants[at])));
    search.tried += batches ? variants.filter(Boolean).length : wave.length;
    const panelSize = panel.length;
    for (const [at, { source, edits }] of wave.entries()) {
      let { gas, lost, score } = results[at];
      // A case that has just joined the panel may spare a whole proof.
      if (score && lost.length === 0 && panel.length > panelSize)
        ({ gas, lost, score } = await attempt(source, variants[at]));
      budget -= gas;
      for (const trial of lost) trial.kills++;
      if (!score) continue;
      const kept = sizes.passing - lost.filter(({ fails, isAdded }) => !fails && !isAdded).length;
      const scored = edits.length === 1 ? { edit: edits[0], kept, ...score } : undefined;
      if (scored) search.scored.push(scored);
      if (scored?.edit.trap) onTrap(scored);

      if (lost.length === 0 && budget > 0 && (!batches || compiling > 0)) {
        const repair = (await withoutFirst(edits)) ?? (await prove(source, edits, scored));
        if (repair) return { ...search, repair };
      }
      const merit = meritOf(score, sizes);
      if (scored && merit >= BASES.merit && merit > bestBase && bases < BASES.most) {
        enqueue(secondEdits(session, scored.edit, traps, BASES.delay * bases));
        [bases, bestBase] = [bases + 1, merit];
      }
    }
  }
  return search;
}
