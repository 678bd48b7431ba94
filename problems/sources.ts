import type { Listing } from '../judge/problem/listing.ts';

// build/digest-plugin.ts works each out from the files, and runs none of them.
const digests = import.meta.glob<string>('./*/*/definition.ts', {
  eager: true,
  import: 'default',
  query: '?digest',
});

/** A digest of the code that makes and checks a problem's cases. */
export const sourcesOf = ({ track, id }: Listing): string =>
  digests[`./${track}/${id}/definition.ts`];
