/** The little that lists need of the catalogue. It holds no problem's code. */
import type { Listing, Meta, Track } from '../judge/problem/listing.ts';

const trackFiles = import.meta.glob<Track>('./*/track.ts', { eager: true, import: 'default' });
const metas = import.meta.glob<Meta>('./*/*/meta.ts', { eager: true, import: 'default' });
const hashes = import.meta.glob<string>('./*/*/meta.ts', {
  eager: true,
  import: 'default',
  query: '?suite-hash',
});

/** By id, in the order of the course. A folder's name is its track's id. */
export const tracks: Record<string, Track> = Object.fromEntries(
  Object.entries(trackFiles)
    .sort(([, a], [, b]) => a.order - b.order)
    .map(([path, track]) => [path.split('/')[1], track]),
);

/** In the order of the course. A folder's name is its problem's id. */
export const listings: Listing[] = Object.entries(metas)
  .map(([path, meta]) => {
    const [, track, id] = path.split('/');
    return { id, track, ...meta, suiteHash: hashes[path] };
  })
  .sort((a, b) => tracks[a.track].order - tracks[b.track].order || a.order - b.order);
