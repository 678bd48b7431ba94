/** The one place where the page learns which problems there are. */
import { liveQuery } from 'dexie';
import { type Listing, OWN_TRACK, type Track } from '../../../judge/problem/listing.ts';
import { findListing } from '../../../problems/find.ts';
import { listings, tracks } from '../../../problems/listings.ts';
import type { ProblemVersion } from '../../storage/database.ts';
import { latestProblems, type Packed, saveProblems } from '../../storage/problems.ts';
import { makingRoom, whenOpen } from './storage-health.svelte.ts';

export { tracks } from '../../../problems/listings.ts';

let stored = $state.raw<ProblemVersion[]>([]);

const refresh = async () => void (stored = await whenOpen(latestProblems));

const loaded = refresh().catch(() => {});
// Trouble with storage is reported by whatever else reads it.
liveQuery(latestProblems).subscribe({ next: (latest) => (stored = latest), error() {} });

const own = (): ProblemVersion[] => stored.filter(({ isDeleted }) => !isDeleted);

export const deletedProblems = (): ProblemVersion[] => stored.filter(({ isDeleted }) => isDeleted);

export async function ownVersionOf(id: string): Promise<ProblemVersion | undefined> {
  await loaded;
  return own().find((version) => version.id === id);
}

export async function keepProblems(problems: Packed[]): Promise<void> {
  await makingRoom(() => saveProblems(problems));
  await refresh();
}

export const allListings = (): Listing[] => [...own().map(({ listing }) => listing), ...listings];

export const allTracks = (): Record<string, Track> =>
  own().length > 0 ? { [OWN_TRACK]: { title: 'Your own', order: 0 }, ...tracks } : tracks;

export const listingOf = (idOrNumber: string): Listing | undefined =>
  findListing(allListings(), idOrNumber);
