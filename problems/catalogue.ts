import { type Folder, nativeProblem } from '../judge/problem/native.ts';
import type { Library } from '../judge/problem/problem.ts';
import { type Scaling, withScaling } from '../judge/problem/scaling.ts';
import { listings } from './listings.ts';

// build/folder-plugin.ts joins a folder's files into one module.
const folders = import.meta.glob<Folder>('./*/*/definition.ts', {
  import: 'default',
  query: '?folder',
});

const scalings = import.meta.glob<Scaling>('./*/*/complexity.ts', { import: 'default' });

export function loadFolder(id: string): Promise<Folder> {
  const { track } = listings.find((listing) => listing.id === id)!;
  return folders[`./${track}/${id}/definition.ts`]();
}

export const catalogue: Library = {
  list: () => listings,
  async open(id) {
    const listing = listings.find((one) => one.id === id)!;
    const [folder, scaling] = await Promise.all([
      loadFolder(id),
      scalings[`./${listing.track}/${id}/complexity.ts`]?.(),
    ]);
    return withScaling(nativeProblem(listing, folder), scaling);
  },
};
