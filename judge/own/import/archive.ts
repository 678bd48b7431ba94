/** Lists a zip's files. Nothing is unpacked until it is read, and nothing is ever written to a disk. */
import { BlobReader, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { messageOf, Refusal } from '../../base/fault.ts';
import { clip, showBytes } from '../../base/text.ts';
import {
  counts,
  folderOf,
  foldersAbove,
  type GivenFile,
  LIMITS,
  refusePastLimits,
  refuseTooMany,
  resolved,
  textOf,
} from './files.ts';

const LINK = { hops: 8, length: 4096, searches: 2000 };

async function unpack(entry: FileEntry): Promise<Uint8Array> {
  // An entry may lie about its size, and then overflows this.
  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  const writable = new WritableStream<Uint8Array>({
    write(chunk) {
      bytes.set(chunk, filled);
      filled += chunk.length;
    },
  });
  await entry.getData(writable, { useWebWorkers: false, checkSignature: true }).catch(() => {
    throw new Refusal(`${clip(entry.filename, 80)} is damaged in the archive.`);
  });
  return bytes;
}

export async function openArchive(archive: Blob): Promise<GivenFile[]> {
  if (archive.size > LIMITS.archive)
    throw new Refusal(`The archive is larger than the limit of ${showBytes(LIMITS.archive)}.`);
  const files: GivenFile[] = [];
  const links: GivenFile[] = [];
  let seen = 0;
  try {
    for await (const entry of new ZipReader(new BlobReader(archive)).getEntriesGenerator()) {
      refuseTooMany(++seen);
      const path = resolved('', entry.filename.replaceAll('\\', '/'));
      if (path === undefined)
        throw new Refusal(`${clip(entry.filename, 80)} lies outside the archive.`);
      if (entry.directory || /\\$/.test(entry.filename) || !counts(path)) continue;
      if (entry.encrypted)
        throw new Refusal('The archive needs a password. Unpack it, and give the folder.');
      (entry.symlink ? links : files).push({
        path,
        size: entry.uncompressedSize,
        read: () => unpack(entry),
      });
    }
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(`It cannot be read as a zip archive: ${messageOf(error)}.`);
  }
  refusePastLimits(files);
  return followLinks(files, links);
}

/** A link stands for a file, or for all that is in a folder. */
async function followLinks(files: GivenFile[], links: GivenFile[]): Promise<GivenFile[]> {
  const all = new Map(files.map((file) => [file.path, file]));
  const targets = [];
  for (const link of links) {
    const target = resolved(folderOf(link.path), await textOf(link, LINK.length));
    if (target === undefined)
      throw new Refusal(`The link ${clip(link.path, 80)} leads outside the package.`);
    targets.push({ path: link.path, target });
  }
  let searches = 0;
  for (let hop = 0, before = -1; hop < LINK.hops && all.size > before; hop++) {
    before = all.size;
    refusePastLimits([...all.values()]);
    const folders = new Set([...all.keys()].flatMap(foldersAbove));
    for (const { path, target } of targets) {
      if (!(all.has(target) || folders.has(target))) continue;
      const reached = all.has(target)
        ? [all.get(target)!]
        : [...all.values()].filter((file) => file.path.startsWith(`${target}/`));
      for (const file of reached)
        all.set(path + file.path.slice(target.length), {
          ...file,
          path: path + file.path.slice(target.length),
        });
      refuseTooMany(all.size);
      if (!all.has(target) && ++searches > LINK.searches)
        throw new Refusal('It has too many links to folders.');
    }
  }
  return [...all.values()];
}
