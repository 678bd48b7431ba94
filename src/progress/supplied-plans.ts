/** The plans that come with Frontier, and where the user stands in them. */
import type { Listing, Track } from '../../judge/problem/listing.ts';
import type { Plan } from './plans.ts';
import type { Standing } from './standing.ts';

const SUPPLIED = {
  'blind-75': {
    title: 'Blind 75',
    summary: 'The usual interview list, one pattern at a time.',
  },
  search: {
    title: 'The search course',
    summary: 'From breadth-first search on a grid to Dijkstra and A*.',
  },
  contest: {
    title: 'The contest course',
    summary: 'Classic problems on standard input, from sorting to segment trees and flows.',
  },
};

function stageOf(
  track: string,
  { borrows = {} }: Track,
  listings: Listing[],
): Plan['stages'][number] {
  const placeOf = ({ id, order }: Listing) => (id in borrows ? borrows[id] + 0.5 : order);
  const members = listings.filter(
    (one) => (one.track === track && !one.outsidePlan) || one.id in borrows,
  );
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

export const standingsIn = (stages: Plan['stages'], standings: Standing[]): Standing[] =>
  stages.flatMap(({ ids }) => ids).flatMap((id) => standings.find((one) => one.id === id) ?? []);
