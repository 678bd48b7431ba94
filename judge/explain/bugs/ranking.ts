/** Orders edits by how common their slip is, and by how their lines go with failing. */
import type { Edit, Trap, Workbench } from '../../languages/edit.ts';
import { shownFor } from '../../languages/shown.ts';
import type { Candidate } from './candidates.ts';
import type { DebugSession } from './finding.ts';
import type { Coverage, Sizes } from './panel.ts';

/** On the scale of the edits' own costs, to which these are added. */
const DOUBT = { most: 1.5, unreachedMove: 2, offFocus: 0.8 };
const LATER_EDITS = { cost: 0.7, most: 3.6 };

/** An edit that breaks cases wants its other half nearby. After one that breaks none, the next bug may be anywhere. */
const FARTHER = { harmful: 0.7, harmless: 0.2 };

/** An edit that fills much of a build waits for the many that could have its room. */
const BULK = { perBuild: 20, most: 1.8 };

const delayOf = ({ batching }: Workbench, edit: Edit): number =>
  batching ? Math.min(BULK.most, BULK.perBuild * batching.shareOf(edit)) : 0;

/** Breaking this many cases undoes the merit of fixing all. */
const MOST_BROKEN = 4;

export const meritOf = (
  { fixed, broken }: { fixed: number; broken: number },
  { failing }: Sizes,
): number => fixed / failing - broken / MOST_BROKEN;

const keyOf = ({ name, parts }: Trap): string => JSON.stringify([name, parts]);

/** The steps of work that making edits may take: the first ones, and those that build on each. */
const WORK = { first: 2.5e7, second: 1.5e7 };

/** More than any budget reaches. The rest would only hold memory. */
const MOST_KEPT = 20_000;

export interface Ranked {
  edit: Edit;
  /** The lowest is tried first. */
  rank: number;
}

const likeliest = (ranked: Ranked[]): Ranked[] =>
  ranked.sort((a, b) => a.rank - b.rank).slice(0, MOST_KEPT);

/** Infinite for a line that no failing case reaches, and least for one that only they do. */
function doubtOf(line: Sizes, { failing }: Sizes): number {
  if (line.failing === 0) return Infinity;
  return DOUBT.most * (1 - line.failing / Math.sqrt(failing * (line.failing + line.passing)));
}

const shownSources = ({ problem, solution }: DebugSession): string[] =>
  shownFor(problem.spec, solution.language).map(({ source }) => source);

export function firstEdits(
  session: DebugSession,
  sizes: Sizes,
  coverage: Coverage,
  extra: Edit[],
  focus: number[],
) {
  const { workbench } = session;
  const { edits: made, isWhole } = workbench.edits({
    shown: shownSources(session),
    work: WORK.first,
    doubtAt: (line) => coverage.lines.get(line) && doubtOf(coverage.lines.get(line)!, sizes),
  });
  const edits = [...extra, ...made];
  const doubts = edits.map(({ lines, splices }) => {
    // A line with no step of its own, such as a function's head, may always matter.
    const doubt = Math.min(
      ...lines.map((line) => doubtOf(coverage.lines.get(line) ?? sizes, sizes)),
    );
    if (doubt === Infinity && splices.length > 1) return DOUBT.unreachedMove;
    return doubt - (lines.some((line) => focus.includes(line)) ? DOUBT.offFocus : 0);
  });
  const least = doubts.reduce((a, b) => Math.min(a, b), Infinity);
  const ranked = edits.flatMap((edit, at) =>
    doubts[at] < Infinity
      ? { edit, rank: edit.cost + doubts[at] - least + delayOf(workbench, edit) }
      : [],
  );
  return {
    ranked: likeliest(ranked),
    isWhole,
    traps: new Set(edits.flatMap(({ trap }) => (trap ? keyOf(trap) : []))),
  };
}

/** Those that build on `edits`. A trap must be one of the user's own `traps`, and not one that an edit has set. */
export function laterEdits(
  session: DebugSession,
  { source, edits }: Candidate,
  traps: Set<string>,
  { delay, isHarmless }: { delay: number; isHarmless: boolean },
): Ranked[] {
  const away = (line: number) => Math.abs(line - edits.at(-1)!.lines[0]);
  const farther = FARTHER[isHarmless ? 'harmless' : 'harmful'];
  const copy = session.open(source);
  const ranked = copy
    .edits({ work: WORK.second, doubtAt: away, shown: shownSources(session) })
    .edits.filter(({ cost, trap }) => cost <= LATER_EDITS.most && (!trap || traps.has(keyOf(trap))))
    .map((edit) => {
      const isNear = edit.lines.some((line) => away(line) <= 1);
      const rank = edit.cost + LATER_EDITS.cost + (isNear ? 0 : farther) + delay;
      return { edit, rank: rank + delayOf(copy, edit) };
    });
  return likeliest(ranked);
}
