/** Searches small edits, likeliest first. One that puts a good part right is built on with a second. */
import TinyQueue from 'tinyqueue';
import { type Edit, spliced } from '../../languages/edit.ts';
import type { Inquiry } from './finding.ts';
import type { Coverage, Trial } from './panel.ts';
import { type Proof, proveRepair, type Tried, tryOut } from './trials.ts';

/** Edits are tried side by side, a fixed number at a time, so that no result depends on the pool. */
const WAVE = 24;

const SECOND_EDITS = { bases: 4, cost: 0.7, farther: 0.7, most: 3.4 };

export interface Candidate {
  /** The source that the last edit applies to. */
  base: string;
  edits: Edit[];
  rank: number;
  order: number;
}

export type Scored = Pick<Candidate, 'edits'> & NonNullable<Tried['score']>;

export interface Search {
  repair?: {
    source: string;
    edits: Edit[];
    proof: Extract<Proof, { kind: 'proven' }>;
    /** An edit elsewhere that the panel accepts too. Either may be making up for the other's line. */
    rival?: Edit;
  };
  /** The single edits that got through to the whole panel. */
  scored: Scored[];
  tried: number;
}

/** Infinite for a line that no failing case reaches, and least for one that only they do. */
function doubt(coverage: Coverage, panel: Trial[], { lines, splices }: Edit): number {
  const failing = panel.filter(({ fails }) => fails).length;
  // A line with no step of its own, such as a function's head, may always matter.
  const counts = lines.map(
    (line) => coverage.get(line) ?? { failing, passing: panel.length - failing },
  );
  const best = Math.max(
    ...counts.map((one) => one.failing / Math.sqrt(failing * (one.failing + one.passing) || 1)),
  );
  return best === 0 ? (splices.length > 1 ? 2 : Infinity) : 1.5 * (1 - best);
}

export async function searchRepair(
  inquiry: Inquiry,
  panel: Trial[],
  coverage: Coverage,
  extra: Edit[],
  onTrap: (scored: Scored) => void,
): Promise<Search> {
  const { source } = inquiry.solution;
  const failing = panel.filter(({ fails }) => fails).length;
  const queue = new TinyQueue<Candidate>([], (a, b) => a.rank - b.rank || a.order - b.order);
  const seen = new Set([source]);
  const search: Search = { scored: [], tried: 0 };
  let [budget, order, bases, bestBase] = [inquiry.budget, 0, 0, 0];

  const edits = [...extra, ...inquiry.workbench.edits()];
  const doubts = edits.map((edit) => doubt(coverage, panel, edit));
  const least = doubts.reduce((a, b) => Math.min(a, b), Infinity);
  edits.forEach((edit, at) => {
    if (doubts[at] < Infinity)
      queue.push({
        base: source,
        edits: [edit],
        rank: edit.cost + doubts[at] - least,
        order: order++,
      });
  });

  function buildOn(base: string, first: Edit): void {
    for (const edit of inquiry.open(base).edits()) {
      const isNear = edit.lines.some((line) => Math.abs(line - first.lines[0]) <= 1);
      const rank =
        edit.cost + SECOND_EDITS.cost + (isNear ? 0 : SECOND_EDITS.farther) + 0.2 * bases;
      if (edit.cost <= SECOND_EDITS.most)
        queue.push({ base, edits: [first, edit], rank, order: order++ });
    }
  }

  function nextWave(): (Candidate & { source: string })[] {
    const wave = [];
    while (wave.length < WAVE && queue.length > 0) {
      const candidate = queue.pop()!;
      const edited = spliced(candidate.base, candidate.edits.at(-1)!.splices);
      if (seen.size < seen.add(edited).size) wave.push({ ...candidate, source: edited });
    }
    return wave;
  }

  for (let wave = nextWave(); wave.length > 0 && budget > 0; wave = nextWave()) {
    const results = await Promise.all(
      wave.map((candidate) => tryOut(inquiry, candidate.source, panel)),
    );
    search.tried += wave.length;
    const panelSize = panel.length;
    for (const [at, { source: edited, edits }] of wave.entries()) {
      let { gas, lost, score } = results[at];
      // A case that has just joined the panel may spare a whole proof.
      if (score && lost.length === 0 && panel.length > panelSize)
        ({ gas, lost, score } = await tryOut(inquiry, edited, panel));
      budget -= gas;
      for (const trial of lost) trial.kills++;
      if (!score) continue;
      if (edits.length === 1) search.scored.push({ edits, ...score });
      if (edits.length === 1 && edits[0].trap) onTrap({ edits, ...score });

      if (lost.length === 0 && budget > 0) {
        const proof = await proveRepair(inquiry, edited);
        if (proof.kind === 'proven') {
          const passers = wave.filter(
            (_, i) => i > at && results[i].score && results[i].lost.length === 0,
          );
          const rival = passers
            .flatMap((one) => (one.edits.length === 1 ? one.edits : []))
            .find(({ lines }) => edits.every((edit) => !edit.lines.includes(lines[0])));
          return { ...search, repair: { source: edited, edits, proof, rival } };
        }
        budget -= proof.gas;
        if (proof.by) panel.push(proof.by);
      }
      const merit = score.fixed / failing - score.broken / 4;
      if (edits.length === 1 && merit >= 0.3 && merit > bestBase && bases < SECOND_EDITS.bases) {
        buildOn(edited, edits[0]);
        [bases, bestBase] = [bases + 1, merit];
      }
    }
  }
  return search;
}
