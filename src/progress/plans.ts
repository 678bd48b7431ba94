/** A plan is a way through some of the problems: which come in what order, and what to do today. */
import type { Listing } from '../../judge/problem/listing.ts';
import { type Day, dayOf } from './days.ts';
import { byDueDay, isDue, isToDo, type Standing } from './standing.ts';

export interface Plan {
  id: string;
  title: string;
  /** Only the plans that come with Frontier have one. */
  summary?: string;
  /** In order of prerequisite. */
  stages: { track: string; ids: string[] }[];
  target?: Day;
}

/**
 * A user's own list, in the order of the plans that have its problems, and then of the tracks. Ids
 * that name no problem are left out.
 */
export function stagesOf(ids: string[], listings: Listing[], plans: Plan[] = []): Plan['stages'] {
  const places = [
    ...plans.flatMap(({ stages }) =>
      stages.flatMap(({ track, ids }) => ids.map((id) => ({ track, id }))),
    ),
    ...listings,
  ];
  const chosen = places.filter(
    ({ id }, at) => ids.includes(id) && at === places.findIndex((one) => one.id === id),
  );
  return [...new Set(chosen.map(({ track }) => track))].map((track) => ({
    track,
    ids: chosen.filter((one) => one.track === track).map(({ id }) => id),
  }));
}

/** The first problem after this one that is still to be done, going round. */
export function nextAfter(id: string, standings: Standing[]): Standing | undefined {
  const at = standings.findIndex((one) => one.id === id);
  return [...standings.slice(at + 1), ...standings.slice(0, at)].find(isToDo);
}

/** Those that were first solved on that day. */
export const solvedOn = (day: Day, standings: Standing[]): Standing[] =>
  standings.filter(({ solvedAt }) => solvedAt !== undefined && dayOf(solvedAt) === day);

/** The longest overdue first. */
export const dueOn = (day: Day, standings: Standing[]): Standing[] =>
  byDueDay(standings).filter((one) => isDue(one, day));

/** So many reviews, and then a new problem, so that a backlog never stops all progress. */
const REVIEWS_IN_A_ROW = 2;

/** Of a plan's problems, in its order. There is none once all are solved and none is due. */
export function nextStep(standings: Standing[], today: Day): Standing | undefined {
  const [due] = dueOn(today, standings);
  const toDo = standings.filter(isToDo);
  const [begun] = toDo
    .filter(({ status }) => status === 'attempted')
    .sort((a, b) => b.lastAt - a.lastAt);
  const fresh = begun ?? toDo.at(0);
  const solved = solvedOn(today, standings);
  const reviewed = standings.filter((one) => one.review?.day === today && !solved.includes(one));
  return reviewed.length < REVIEWS_IN_A_ROW * (solved.length + 1) ? (due ?? fresh) : (fresh ?? due);
}
