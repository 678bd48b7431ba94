/** Searches small edits, likeliest first. One that puts a good part right is built on, up to four in a row. */
import TinyQueue from 'tinyqueue';
import { SOURCE_LIMIT } from '../../base/limits.ts';
import { exceedsBytes } from '../../base/text.ts';
import { type Edit, spliced } from '../../languages/edit.ts';
import type { Variant } from '../../languages/variants.ts';
import { batchesOf } from './batches.ts';
import { type Candidate, sourceAfter, variantsOf } from './candidates.ts';
import { crashAfter } from './crash-edits.ts';
import type { DebugSession } from './finding.ts';
import { addsIdleCode, dropsOfChanged, hasDeadCode, loosens, straysAnew } from './natural.ts';
import { type Coverage, type Sizes, sizesOf, type Trial } from './panel.ts';
import { without } from './places.ts';
import { type Progress, progressOf, widePanelOf } from './progress.ts';
import { firstEdits, laterEdits, meritOf, type Ranked } from './ranking.ts';
import { slowingOf } from './slowing.ts';
import { isAboutCost, type Survey } from './survey.ts';
import { gasToReject, passes, type Proof, proveRepair, type Tried, tryOut } from './trials.ts';

/**
 * Edits are tried side by side, a fixed number at a time, so that no result depends on the pool. They
 * are fewer where a wave could take more than this much gas in the sandbox, or in compiling.
 */
const WAVE = { most: 24, gas: 9e9, compiling: 1.5e9 };

/**
 * An edit is built on if it has this much merit, and more than any before it. Each delays those of the
 * next. `most` is by how many edits come before it, and `price` is for making the edits of a later round.
 */
const STEPS = { most: [4, 2, 1], merit: 0.3, harmlessMerit: 0.1, delay: 0.2, price: 1e9 };

/** An edit that costs less is likely. */
const LIKELY = 1.7;

/** One that reads outside a list waits this long for a better one. */
const STRAYING_DELAY = 1.2;

const COMPILES_IN_A_PROOF = 4;

/** Where each costs two builds that take a second. */
const MOST_COSTLY_PROOFS = 4;

export type Scored = NonNullable<Tried['score']> & {
  edit: Edit;
  /** How many it passes of those that the user's program was seen to pass. */
  kept: number;
};

export interface Repair extends Candidate {
  /** How many fresh cases it passed. */
  fresh: number;
}

/** Edits that fix a part. */
export interface Step extends Candidate {
  progress: Progress;
  /** Its refutation, if it passed the whole panel. */
  proof?: Proof;
  /** The case that refuted it is one that the user's program passes. */
  isHarmful: boolean;
}

/** A program whose edits are tried: the user's own, or a step. */
interface Base extends Candidate {
  panel: Trial[];
  sizes: Sizes;
  /** What an edit of it must beat, to be built on. */
  bestMerit: number;
}

type Queued = Ranked & { base: Base; order: number; isDeferred?: boolean };

type Attempt = Candidate & Tried & { base: Base; variant?: Variant; proof?: Proof };

const isTooSlow = (proof?: Proof): boolean =>
  proof?.kind === 'refuted' && !!proof.failure && isAboutCost(proof.failure);

const byRank = (a: Queued, b: Queued): number => a.rank - b.rank || a.order - b.order;

interface Evidence {
  survey: Survey;
  panel: Trial[];
  coverage: Coverage;
  /** Lines whose edits are tried sooner, such as an error's. */
  focus?: number[];
}

export interface Search {
  repair?: Repair;
  steps: Step[];
  tried: number;
  /** How many edits of the user's own program there were to try. */
  made: number;
  /** No part of the program was left out for its size. */
  isWhole: boolean;
}

export async function searchRepair(
  session: DebugSession,
  { survey, panel, coverage, focus = [] }: Evidence,
  extra: Edit[],
  onTrap: (scored: Scored) => void,
): Promise<Search> {
  const { solution, workbench, signal } = session;
  const sizes = sizesOf(panel);
  const queue = new TinyQueue<Queued>([], byRank);
  const batches = workbench.batching && batchesOf(session);
  const waiting = () => queue.data.toSorted(byRank).map(({ base, edit }) => [...base.edits, edit]);
  // A batch pays for its own builds.
  const tryPrice = batches ? 0 : workbench.compilePrice;
  const proofPrice = batches ? session.budget / MOST_COSTLY_PROOFS : workbench.compilePrice;
  const seen = new Set([solution.source]);
  // The host's compiling has a budget of its own, as large as that of the runs. A proof's is set aside.
  let [budget, compiling] = [
    session.budget,
    session.budget - COMPILES_IN_A_PROOF * workbench.compilePrice,
  ];
  if (compiling <= 0) return { steps: [], tried: 0, made: 0, isWhole: false };
  const slowing = slowingOf(session);
  const bases: Base[] = [];
  let order = 0;
  let wide: Trial[] | undefined;

  function addBase({ source, edits }: Candidate, panel: Trial[], ranked: Ranked[]): void {
    const base = { source, edits, panel, sizes: sizesOf(panel), bestMerit: 0 };
    bases.push(base);
    for (const one of ranked) queue.push({ ...one, base, order: order++ });
  }

  const { ranked, isWhole, traps } = firstEdits(session, sizes, coverage, extra, focus);
  const made = new Set(ranked.map(({ edit }) => JSON.stringify(edit.splices))).size;
  const search: Search = { steps: [], tried: 0, made, isWhole };
  addBase({ source: solution.source, edits: [] }, panel, ranked);

  function nextWave(): (Candidate & Queued)[] {
    signal?.throwIfAborted();
    const size = Math.min(
      WAVE.most,
      ...bases.map((base) => WAVE.gas / gasToReject(session, base.panel)),
      WAVE.compiling / tryPrice,
    );
    const wave = [];
    while (wave.length < size && queue.length > 0 && budget > 0 && compiling > 0) {
      const queued = queue.pop()!;
      const { base, edit, isDeferred } = queued;
      const source = spliced(base.source, edit.splices);
      const isNew = seen.size < seen.add(source).size && !exceedsBytes(source, SOURCE_LIMIT);
      if (isNew || isDeferred) wave.push({ ...queued, source, edits: [...base.edits, edit] });
    }
    return wave;
  }

  async function attempt(
    base: Base,
    { source, edits }: Candidate,
    variant?: Variant,
  ): Promise<Attempt> {
    compiling -= tryPrice;
    const tried = await tryOut(session, source, variant, base.panel, edits.at(-1)!.cost < LIKELY);
    return { ...tried, base, source, edits, variant };
  }

  /** Other edits in the place of an attempt's, if they pass all the cases that it does. */
  async function asGood({ base, lost }: Attempt, edits: Edit[]): Promise<Attempt | undefined> {
    const candidate = { source: sourceAfter(solution.source, edits), edits };
    const other = await attempt(base, candidate, ...(await variantsOf(session, [candidate])));
    budget -= other.gas;
    search.tried++;
    return other.score && other.lost.every((one) => lost.includes(one)) ? other : undefined;
  }

  /** A statement is taken out, and not left where it can never run. */
  async function tidied(tried: Attempt): Promise<Attempt> {
    const { base, source, edits } = tried;
    const { kind, splices } = edits.at(-1)!;
    const mayKill = !batches && splices.length === 1 && !/^(drop|add)-(statement|check)/.test(kind);
    const drop = mayKill && session.open(base.source).dropAround(splices[0].from);
    const other = drop && (await asGood(tried, [...base.edits, drop]));
    const isBetter =
      other &&
      (await hasDeadCode(session, source, drop.lines[0], base.panel)) &&
      !(await straysAnew(session, other.source, base.panel));
    return isBetter ? other : tried;
  }

  async function prove(tried: Attempt): Promise<Repair | undefined> {
    const { source, edits, base } = tried;
    const proof = (tried.proof = await proveRepair(session, source));
    if (proof.kind === 'proven') return { source, edits, fresh: proof.fresh };
    budget -= proof.gas;
    compiling -= proofPrice;
    if (proof.by) base.panel.push(proof.by);
  }

  /** A line is not blamed if the other edits repair the program without its own. */
  async function proveLeast(tried: Attempt): Promise<Repair | undefined> {
    for (let at = 0; at < tried.edits.length - 1; at++) {
      const edits = without(tried.edits, at);
      const isNew = edits && !seen.has(sourceAfter(solution.source, edits));
      const fewer = isNew && (await asGood(tried, edits));
      const repair = fewer && (await proveLeast(fewer));
      if (repair) return repair;
    }
    // Several edits of one statement may do no more than switch it off.
    for (const drop of tried.edits.length > 1 ? dropsOfChanged(session, tried.source) : []) {
      const other = await asGood(tried, [...tried.edits, drop]);
      if (!other || (await straysAnew(session, other.source, tried.base.panel))) continue;
      const repair = await prove(other);
      if (repair) return repair;
    }
    return prove(tried);
  }

  /** Taking out a wrong shortcut, or avoiding a trap, may rightly cost much. */
  async function givesUpMethod({ source, edits }: Candidate): Promise<boolean> {
    if (edits.every((edit) => edit.trap || loosens(edit))) return false;
    const { isSlowed, gas } = await slowing(source);
    budget -= gas;
    compiling -= workbench.compilePrice;
    return isSlowed;
  }

  const stepsAfter = ({ edits }: Base): number =>
    search.steps.filter((step) => step.edits.length === edits.length + 1).length;

  function isStep({ base, score, proof }: Attempt): boolean {
    if (isTooSlow(proof)) return !search.steps.some((step) => isTooSlow(step.proof));
    const merit = meritOf(score!, base.sizes);
    const taken = stepsAfter(base);
    const least = score!.broken === 0 && taken === 0 ? STEPS.harmlessMerit : STEPS.merit;
    return merit >= least && merit > base.bestMerit && taken < (STEPS.most[base.edits.length] ?? 0);
  }

  async function goOnFrom({ base, source, edits, variant, score, proof }: Attempt): Promise<void> {
    wide ??= await widePanelOf(session, survey);
    const progress = await progressOf(session, variant!, wide);
    const by = proof?.kind === 'refuted' ? proof.by : undefined;
    const isHarmful = !!by && (await passes(session, by));
    const isHarmless = progress.broken === 0 && !isHarmful;
    const delay = STEPS.delay * stepsAfter(base);
    search.steps.push({ source, edits, progress, proof, isHarmful });
    base.bestMerit = meritOf(score!, base.sizes) - (isHarmless || score!.broken ? 0 : STEPS.merit);
    budget -= progress.gas + (edits.length > 1 ? STEPS.price : 0);

    // A later step may have won on its panel by chance.
    const before = search.steps.find((step) => step.source === base.source)?.progress;
    if (before && progress.fixed - progress.broken <= before.fixed - before.broken) return;
    const next = progress.panel;
    if (by && !next[0]?.fails) next.unshift({ ...by, fails: true });
    if (!next[0]?.fails || budget <= 0) return;
    // Where builds are costly, looking into a crash would take three.
    const crashed = batches ? undefined : await crashAfter(session, source, next[0]);
    const aimed = (crashed?.edits ?? []).map((edit) => ({ edit, rank: edit.cost + delay }));
    const later = laterEdits(session, { source, edits }, traps, { delay, isHarmless });
    addBase({ source, edits }, next, [...aimed, ...later]);
  }

  function reportTrap({ edits: [edit, second], lost, score }: Attempt): void {
    if (second || !edit.trap) return;
    const kept = sizes.passing - lost.filter(({ fails, isAdded }) => !fails && !isAdded).length;
    onTrap({ edit, kept, ...score! });
  }

  /** One that reads outside a list is turned away, or else comes up again later. */
  async function isNatural(queued: Candidate & Queued): Promise<boolean> {
    const { source, base, edit, rank, isDeferred } = queued;
    if (isDeferred || edit.trap) return true;
    if (addsIdleCode(session, source)) return false;
    if (!(await straysAnew(session, source, base.panel))) return true;
    if (!loosens(edit)) queue.push({ ...queued, rank: rank + STRAYING_DELAY, isDeferred: true });
    return false;
  }

  for (let wave = nextWave(); wave.length > 0; wave = nextWave()) {
    const variants = await (batches?.(
      wave.map(({ edits }) => edits),
      waiting,
    ) ?? variantsOf(session, wave));
    const panelSizes = wave.map(({ base }) => base.panel.length);
    const attempts = await Promise.all(wave.map((one, at) => attempt(one.base, one, variants[at])));
    search.tried += batches ? variants.filter(Boolean).length : wave.length;
    const promising: Attempt[] = [];
    for (const [at, queued] of wave.entries()) {
      let tried = attempts[at];
      const { base } = queued;
      // A case that has just joined the panel may spare a whole proof.
      if (tried.score && tried.lost.length === 0 && base.panel.length > panelSizes[at])
        tried = await attempt(base, queued, variants[at]);
      budget -= tried.gas;
      for (const trial of tried.lost) trial.kills++;
      if (!tried.score) continue;
      reportTrap(tried);
      const mayRepair = tried.lost.length === 0 && budget > 0 && (!batches || compiling > 0);
      if (!(mayRepair || isStep(tried)) || !(await isNatural(queued))) continue;
      if (mayRepair) {
        if (await givesUpMethod(tried)) continue;
        const plainer = await tidied(tried);
        const repair = (await proveLeast(plainer)) ?? (plainer !== tried && (await prove(tried)));
        if (repair) return { ...search, repair };
      }
      promising.push(tried);
    }
    const merit = ({ score, base }: Attempt) => meritOf(score!, base.sizes);
    for (const tried of promising.sort((a, b) => merit(b) - merit(a)))
      if (isStep(tried)) await goOnFrom(tried.proof ? tried : await tidied(tried));
  }
  return search;
}
