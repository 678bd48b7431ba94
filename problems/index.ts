import { type Listing, type Meta, TRACKS } from '../judge/meta.ts';
import type { Problem } from '../judge/problem.ts';

const metas = import.meta.glob<Meta>('./*/meta.ts', { eager: true, import: 'default' });
const bodies = import.meta.glob<Omit<Problem, keyof Listing>>('./*/index.ts', {
  import: 'default',
});

const trackOrder = Object.keys(TRACKS);

/** Every problem, in the order of the course. A folder's name is its problem's id. */
export const catalogue: Listing[] = Object.entries(metas)
  .map(([path, meta]) => ({ id: path.split('/')[1], ...meta }))
  .sort((a, b) => trackOrder.indexOf(a.track) - trackOrder.indexOf(b.track) || a.order - b.order);

export const findListing = (idOrNumber: string): Listing | undefined =>
  catalogue.find(({ id, number }) => id === idOrNumber || number?.toString() === idOrNumber);

export async function loadProblem(id: string): Promise<Problem> {
  const listing = findListing(id);
  if (!listing) throw new Error(`There is no problem "${id}".`);
  return { ...listing, ...(await bodies[`./${listing.id}/index.ts`]()) };
}
