import { counts, refuseTooDeep, refuseTooMany } from '../../../judge/own/import/files.ts';

/** Every file that was dropped, within folders too. Call this during the event. */
export async function droppedFiles({
  items,
}: DataTransfer): Promise<{ path: string; file: File }[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const files = [];
  for (const entry of entries) {
    const path = entry.fullPath.slice(1);
    if (!counts(path)) continue;
    refuseTooDeep(path);
    refuseTooMany(entries.length);
    if (entry.isFile) {
      files.push({
        path,
        file: await new Promise<File>((...settle) =>
          (entry as FileSystemFileEntry).file(...settle),
        ),
      });
      continue;
    }
    // A reader gives a folder's entries a few at a time.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    for (let more = await next(); more.length > 0; more = await next()) entries.push(...more);
  }
  return files;
}
