/** A plan is a way through some of the problems: which come in what order, and what to do today. */
import type { Listing, Track } from '../../judge/problem/listing.ts';
import { type Day, dayOf, daysBetween } from './days.ts';
import { isDue, type Standing } from './standing.ts';

export interface Plan {
  id: string;
  title: string;
  /** Only the plans that come with Frontier have one. */
  summary?: string;
  /** In order of prerequisite. */
  stages: { track: string; ids: string[] }[];
  target?: Day;
}

const SUPPLIED = {
  'blind-75': {
    title: 'Blind 75',
    summary: 'The usual interview list, one pattern at a time.',
  },
  search: {
    title: 'The search course',
    summary: 'From breadth-first search on a grid to Dijkstra and A*.',
  },
};

function stageOf(
  track: string,
  { borrows = {} }: Track,
  listings: Listing[],
): Plan['stages'][number] {
  const placeOf = ({ id, order }: Listing) => (id in borrows ? borrows[id] + 0.5 : order);
  const members = listings.filter((one) => one.track === track || one.id in borrows);
  return { track, ids: members.sort((a, b) => placeOf(a) - placeOf(b)).map(({ id }) => id) };
}

export const suppliedPlans = (tracks: Record<string, Track>, listings: Listing[]): Plan[] =>
  Object.entries(SUPPLIED).map(([id, about]) => ({
    id,
    ...about,
    stages: Object.entries(tracks)
      .filter(([, { plan }]) => plan === id)
      .map(([track, details]) => stageOf(track, details, listings)),
  }));

/** A user's own list, put in the order of the tracks. Ids that name no problem are left out. */
export function stagesOf(ids: string[], listings: Listing[]): Plan['stages'] {
  const chosen = listings.filter(({ id }) => ids.includes(id));
  return [...new Set(chosen.map(({ track }) => track))].map((track) => ({
    track,
    ids: chosen.filter((one) => one.track === track).map(({ id }) => id),
  }));
}

export const standingsIn = (stages: Plan['stages'], standings: Standing[]): Standing[] =>
  stages.flatMap(({ ids }) => ids).flatMap((id) => standings.find((one) => one.id === id) ?? []);

const isOn = (at: number | undefined, day: Day): boolean => at !== undefined && dayOf(at) === day;

/** So many reviews, and then a new problem, so that a backlog never stops all progress. */
const REVIEWS_IN_A_ROW = 2;

/** Of a plan's problems, in its order. There is none once all are solved and none is due. */
export function nextStep(standings: Standing[], today: Day): Standing | undefined {
  const [due] = standings
    .filter((one) => isDue(one, today))
    .sort((a, b) => (a.due! < b.due! ? -1 : 1));
  const [begun] = standings
    .filter(({ status }) => status === 'attempted')
    .sort((a, b) => b.lastAt - a.lastAt);
  const fresh = begun ?? standings.find(({ status }) => status === 'new');
  const solved = standings.filter(({ solvedAt }) => isOn(solvedAt, today));
  const reviewed = standings.filter((one) => one.review?.day === today && !solved.includes(one));
  return reviewed.length < REVIEWS_IN_A_ROW * (solved.length + 1) ? (due ?? fresh) : (fresh ?? due);
}

/** Today and the target both count as days of work. Today's own solves do not lower today's number. */
export function paceOf(standings: Standing[], target: Day, today: Day) {
  const doneToday = standings.filter(({ solvedAt }) => isOn(solvedAt, today)).length;
  const left = standings.filter(({ status }) => status !== 'solved').length;
  const days = daysBetween(today, target) + 1;
  return { left, days, doneToday, perDay: Math.ceil((left + doneToday) / Math.max(1, days)) };
}
