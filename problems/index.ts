import { type Listing, type Meta, type Track, TRACKS } from '../judge/problem/listing.ts';
import type { Problem } from '../judge/problem/problem.ts';

const metas = import.meta.glob<Meta>('./*/*/meta.ts', { eager: true, import: 'default' });
const bodies = import.meta.glob<Omit<Problem, keyof Listing>>('./*/*/index.ts', {
  import: 'default',
});

const hashes = import.meta.glob<string>('./*/*/lock.json', {
  eager: true,
  import: 'default',
  query: '?hash',
});

const lessons = import.meta.glob<string>('./*/lesson.md', { import: 'default', query: '?raw' });

const trackOrder = Object.keys(TRACKS);

/** Every problem, in the order of the course. A folder's name is its problem's id. */
export const catalogue: Listing[] = Object.entries(metas)
  .map(([path, meta]) => ({
    id: path.split('/')[2],
    ...meta,
    suiteHash: hashes[path.replace('meta.ts', 'lock.json')],
  }))
  .sort((a, b) => trackOrder.indexOf(a.track) - trackOrder.indexOf(b.track) || a.order - b.order);

export const findListing = (idOrNumber: string): Listing | undefined =>
  catalogue.find(({ id, number }) => id === idOrNumber || number?.toString() === idOrNumber);

export async function loadProblem(id: string): Promise<Problem> {
  const listing = findListing(id);
  if (!listing) throw new Error(`There is no problem "${id}".`);
  return { ...listing, ...(await bodies[`./${listing.track}/${listing.id}/index.ts`]()) };
}

export const loadLesson = (track: Track): Promise<string> => lessons[`./${track}/lesson.md`]();
