/** Writes to the folder each record that none of its files holds. */
import { KB, MB } from '../../../judge/base/limits.ts';
import { sum } from '../../../judge/base/sequences.ts';
import { keyOf, type Name, type Records, stampOf } from '../collections.ts';
import { db, newId } from '../database.ts';
import { digestsIn } from '../problem-records.ts';
import type { ProblemRecord } from '../records.ts';
import { recordsOf, rowsOf, type Values } from '../work.ts';
import type { Folder } from './folder.ts';
import { allHeld, type FileNote, type Notes, valuePaths } from './notes.ts';
import { lineOf, workFile } from './work-file.ts';

/** A tab rewrites its latest file until that is this large. Otherwise each edit would be a file. */
const OPEN_SIZE = 24 * KB;

const FILE_SIZE = MB;

/** So many records are read and encoded at a time, which lets keystrokes in between. */
const BATCH = 200;

interface Line {
  text: string;
  stamp: string;
  needs: string[];
}

/** A file that this tab made, and that nothing else writes. Its lines are by collection and key. */
export interface OpenFile {
  path: string;
  lines: Map<string, Line>;
}

export const newOpenFile = (): OpenFile => ({ path: `work/${newId()}.jsonl`, lines: new Map() });

const sizeOf = (lines: Iterable<Line>): number => sum([...lines].map(({ text }) => text.length));

export interface Published {
  name: Name;
  row: object;
}

/** `open` is changed to what the next call may go on with. */
export async function publish(
  folder: Folder,
  notes: Notes,
  names: Name[],
  open: OpenFile,
): Promise<Published[]> {
  async function write(
    path: string,
    contents: Blob,
    about: Pick<FileNote, 'holds' | 'needs'>,
  ): Promise<void> {
    const note = { ...(await folder.write(path, contents)), ...about };
    notes.set(path, note);
    await db.folderFiles.put(note);
  }

  let pending = new Map<string, Line>();
  async function flush(): Promise<void> {
    if (pending.size === 0) return;
    const kept = [...open.lines].filter(([key]) => !pending.has(key));
    const size = sizeOf(pending.values()) + sizeOf(kept.map(([, line]) => line));
    const next =
      size > OPEN_SIZE && kept.length > 0
        ? { ...newOpenFile(), lines: pending }
        : { path: open.path, lines: new Map([...kept, ...pending]) };
    const lines = [...next.lines.values()];
    await write(next.path, workFile(lines.map(({ text }) => text)), {
      holds: lines.map(({ stamp }) => stamp),
      needs: lines.flatMap(({ needs }) => needs),
    });
    Object.assign(open, next);
    pending = new Map();
  }

  const held = allHeld(notes);
  const published: Published[] = [];
  for (const name of names) {
    const rows = (await rowsOf(name)).filter((row) => !held.has(stampOf(name, row)));
    for (let from = 0; from < rows.length; from += BATCH) {
      const values: Values = new Map();
      const records: Records[Name][] = await recordsOf(
        name,
        rows.slice(from, from + BATCH),
        values,
      );
      // A value goes first, so that a record seldom waits for it.
      const present = valuePaths(notes);
      for (const [digest, blob] of values)
        if (!present.has(digest))
          await write(`values/${digest}.${newId()}.json`, blob, { holds: [digest], needs: [] });
      for (const record of records) {
        const needs = name === 'problems' ? digestsIn(record as ProblemRecord) : [];
        pending.set(JSON.stringify([name, keyOf(name, record)]), {
          text: lineOf(name, record),
          stamp: stampOf(name, record),
          needs,
        });
      }
      if (sizeOf(pending.values()) > FILE_SIZE) await flush();
    }
    for (const row of rows) published.push({ name, row });
  }
  await flush();
  return published;
}
