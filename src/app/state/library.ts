/** The one place where the page learns which problems there are. */
import type { Listing } from '../../../judge/problem/listing.ts';
import { findListing } from '../../../problems/find.ts';
import { listings } from '../../../problems/listings.ts';

export { loadLesson, tracks } from '../../../problems/listings.ts';

export const allListings = (): Listing[] => listings;

export const listingOf = (idOrNumber: string): Listing | undefined =>
  findListing(allListings(), idOrNumber);
