/** The files of one case, in the host's memory. The root is the working folder. */
import type { Surroundings } from '../../../problem/calling.ts';

export interface File {
  kind: 'file';
  /** It has spare room past `size`. */
  bytes: Uint8Array;
  size: number;
}

export interface Folder {
  kind: 'folder';
  entries: Map<string, File | Folder>;
}

export const newFile = (bytes: Uint8Array = new Uint8Array()): File => ({
  kind: 'file',
  bytes,
  size: bytes.length,
});

export const newFolder = (): Folder => ({ kind: 'folder', entries: new Map() });

export const contentsOf = ({ bytes, size }: File): Uint8Array => bytes.subarray(0, size);

export function writeAt(file: File, position: number, data: Uint8Array): void {
  file.size = Math.max(file.size, position + data.length);
  if (file.size > file.bytes.length) {
    const larger = new Uint8Array(Math.max(file.size, 2 * file.bytes.length));
    larger.set(file.bytes);
    file.bytes = larger;
  }
  file.bytes.set(data, position);
}

/** The names that lead to a path from the root. */
export function namesIn(path: string): string[] {
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..') names.pop();
    else if (name && name !== '.') names.push(name);
  }
  return names;
}

export function entryAt(root: Folder | undefined, names: string[]): File | Folder | undefined {
  let entry: File | Folder | undefined = root;
  for (const name of names) entry = entry?.kind === 'folder' ? entry.entries.get(name) : undefined;
  return entry;
}

/** Makes the folders on the way too. */
function place(root: Folder, path: string, entry: File | Folder): void {
  const names = namesIn(path);
  let folder = root;
  for (const [index, name] of names.entries()) {
    if (!folder.entries.has(name))
      folder.entries.set(name, index < names.length - 1 ? newFolder() : entry);
    const next = folder.entries.get(name)!;
    if (next.kind === 'file') return;
    folder = next;
  }
}

const encoder = new TextEncoder();

/** A path that ends with a slash is a folder, among the arguments as among the files. */
export function treeOf({ files, argv = [] }: Surroundings): Folder | undefined {
  if (!files) return undefined;
  const root = newFolder();
  for (const [path, text] of Object.entries(files))
    place(root, path, path.endsWith('/') ? newFolder() : newFile(encoder.encode(text)));
  for (const path of argv) if (path.endsWith('/')) place(root, path, newFolder());
  return root;
}
