import { type Folder, nativeProblem } from '../judge/problem/native.ts';
import type { Library } from '../judge/problem/problem.ts';
import { listings } from './listings.ts';

// build/folder-plugin.ts joins a folder's files into one module.
const folders = import.meta.glob<Folder>('./*/*/definition.ts', {
  import: 'default',
  query: '?folder',
});

export function loadFolder(id: string): Promise<Folder> {
  const { track } = listings.find((listing) => listing.id === id)!;
  return folders[`./${track}/${id}/definition.ts`]();
}

export const catalogue: Library = {
  list: () => listings,
  open: async (id) =>
    nativeProblem(
      listings.find((listing) => listing.id === id)!,
      await loadFolder(id),
    ),
};
