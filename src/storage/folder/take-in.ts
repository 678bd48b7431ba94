/** Merges into the database whatever is new in the folder. */
import { Refusal } from '../../../judge/base/fault.ts';
import { noWork, stampOf, type Work } from '../collections.ts';
import { db } from '../database.ts';
import { type Changes, mergeWork } from '../merge.ts';
import { digestsIn } from '../problem-records.ts';
import type { ProblemRecord } from '../records.ts';
import { digestOfValueFile, type FileEntry, type Folder, isWorkFile, readText } from './folder.ts';
import { type FileNote, type Notes, valuePaths } from './notes.ts';
import { readValueFile } from './value-file.ts';
import { readWorkFile } from './work-file.ts';

async function noteValue(folder: Folder, entry: FileEntry, digest: string): Promise<FileNote> {
  const { kind } = await readValueFile(folder, entry.path);
  return kind === 'whole'
    ? { ...entry, holds: [digest], needs: [] }
    : { ...entry, holds: [], needs: [], trouble: kind };
}

async function noteWork(
  folder: Folder,
  entry: FileEntry,
  values: Map<string, string>,
  work: Work,
): Promise<FileNote> {
  const text = await readText(folder, entry.path);
  if (text === undefined) return { ...entry, holds: [], needs: [], trouble: 'unreadable' };
  const { records, trouble } = readWorkFile(text);
  const note: FileNote = { ...entry, holds: [], needs: [], trouble };
  for (const { name, record } of records) {
    const needs = name === 'problems' ? digestsIn(record as ProblemRecord) : [];
    note.needs.push(...needs);
    if (needs.every((digest) => values.has(digest))) {
      note.holds.push(stampOf(name, record));
      (work[name] as unknown[]).push(record);
    } else note.trouble ??= 'waiting';
  }
  return note;
}

/**
 * Brings `notes` up to date with `entries`. Nothing if no file was new, changed or gone. With
 * `retries`, the files that gave trouble are read again too.
 */
export async function takeIn(
  folder: Folder,
  entries: FileEntry[],
  notes: Notes,
  retries: boolean,
): Promise<Changes | undefined> {
  const paths = new Set(entries.map(({ path }) => path));
  const gone = [...notes.keys()].filter((path) => !paths.has(path));
  function isStale({ path, stamp }: FileEntry): boolean {
    const note = notes.get(path);
    return note?.stamp !== stamp || note.trouble === 'unreadable' || (retries && !!note.trouble);
  }

  const before = valuePaths(notes);
  const fresh: FileNote[] = [];
  for (const entry of entries.filter(isStale)) {
    const digest = digestOfValueFile(entry.path);
    if (digest) fresh.push(await noteValue(folder, entry, digest));
  }
  const next: Notes = new Map([...notes].filter(([path]) => paths.has(path)));
  for (const note of fresh) next.set(note.path, note);
  const values = valuePaths(next);

  const work = noWork();
  for (const entry of entries.filter(({ path }) => isWorkFile(path))) {
    const isAffected = notes
      .get(entry.path)
      ?.needs.some((digest) => before.has(digest) !== values.has(digest));
    if (isStale(entry) || isAffected) fresh.push(await noteWork(folder, entry, values, work));
  }
  if (gone.length + fresh.length === 0) return undefined;

  async function valueOf(digest: string): Promise<Blob> {
    const path = values.get(digest)!;
    const file = await readValueFile(folder, path);
    // The next round finds that the file has changed, and names it.
    if (file.kind !== 'whole') throw new Refusal(`${path} changed while it was being read.`);
    return file.value;
  }
  const changes = await mergeWork(work, { valueOf });
  // Only now, so that a file counts as read once all that it holds is stored.
  await db.transaction('rw', db.folderFiles, async () => {
    await db.folderFiles.bulkDelete(gone);
    await db.folderFiles.bulkPut(fresh);
  });
  for (const path of gone) notes.delete(path);
  for (const note of fresh) notes.set(note.path, note);
  return changes;
}
