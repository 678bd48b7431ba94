/** The one place where the page learns which problems there are. */
import { type Listing, OWN_TRACK, type Track } from '../../../judge/problem/listing.ts';
import { findListing } from '../../../problems/find.ts';
import type * as Catalogue from '../../../problems/listings.ts';
import type { Packed } from '../../storage/packed.ts';
import { latestProblems, type ProblemVersion, saveProblems } from '../../storage/problems.ts';
import { follow } from './live.svelte.ts';
import { makingRoom, whenOpen } from './storage-health.svelte.ts';

// build/listings-plugin.ts puts them in the page.
const { listings, tracks }: typeof Catalogue = JSON.parse(
  document.getElementById('listings')!.textContent,
);

export { tracks };

let stored = $state.raw<ProblemVersion[]>([]);

const refresh = async () => void (stored = await whenOpen(latestProblems));

export const libraryLoaded = follow(latestProblems, (latest) => (stored = latest));

const own = (): ProblemVersion[] => stored.filter(({ isDeleted }) => !isDeleted);

export const deletedProblems = (): ProblemVersion[] => stored.filter(({ isDeleted }) => isDeleted);

export async function ownVersionOf(id: string): Promise<ProblemVersion | undefined> {
  await libraryLoaded;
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
