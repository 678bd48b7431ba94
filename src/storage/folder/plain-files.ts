/** Accepted solutions and notes, written again as files that any editor opens. */
import { SOURCE_LIMIT } from '../../../judge/base/limits.ts';
import { cleanText } from '../../../judge/base/text.ts';
import { digestOf } from '../../../judge/problem/suite.ts';
import { db } from '../database.ts';
import { codeName } from '../earlier-texts.ts';
import type { Submission, Text } from '../records.ts';
import { allSubmissions, submissionsOf } from '../submissions.ts';
import { keepVersion } from '../versions.ts';
import { type FileEntry, type Folder, isFolderPath } from './folder.ts';
import type { Published } from './publish.ts';

interface PlainFile {
  path: string;
  problemId: string;
  /** The text whose History takes an edit that was made to the file. */
  name: string;
  contents(): Promise<string>;
}

const solutionFile = ({ id, problemId, language }: Submission): PlainFile => ({
  path: `solutions/${problemId}.${language}`,
  problemId,
  name: codeName(language),
  contents: async () => (await db.submissionDetails.get(id))!.source,
});

const notesFile = ({ problemId, name, text }: Text): PlainFile => ({
  path: `notes/${problemId}.md`,
  problemId,
  name,
  contents: async () => text,
});

/** What the file has, if no text or submission that is stored has it, was written outside the app. */
async function rescue({ problemId, name }: PlainFile, found: string): Promise<void> {
  const submissions = await db.submissionDetails.bulkGet(
    (await submissionsOf(problemId)).map(({ id }) => id),
  );
  const versions = await db.versions.where({ problemId }).toArray();
  const known = [...submissions.map((one) => one!.source), ...versions.map(({ text }) => text)];
  if (known.some((text) => cleanText(text) === found)) return;
  const writer = `file-${digestOf([found]).slice(0, 12)}`;
  await keepVersion({
    problemId,
    name,
    text: found,
    updatedAt: Date.now(),
    writer,
    cause: 'import',
  });
}

/** Notes carry the digest of their own text, which tells an edit from what some device wrote. */
const SEAL =
  /\n{0,2}<!-- A copy of your notes in Frontier\. Edit them there\. ([0-9a-f]{8}) -->(?:\n$)?/;

const sealOf = (text: string): string => digestOf([cleanText(text)]).slice(0, 8);

async function writePlain(folder: Folder, file: PlainFile, exists: boolean): Promise<void> {
  const text = await file.contents();
  const isNotes = file.path.startsWith('notes/');
  const before = exists ? await folder.read(file.path) : undefined;
  // It is not ours, and too large to keep.
  if (before && before.size > 4 * SOURCE_LIMIT) return;
  if (before) {
    const found = cleanText(await before.text());
    const [body, seal] = [found.replace(SEAL, ''), SEAL.exec(found)?.[1]];
    // An edited copy stays for as long as there is nothing newer to put in its place.
    if (body === cleanText(text) || seal === sealOf(text)) return;
    if (seal !== sealOf(body)) await rescue(file, body);
  } else if (!text.trim()) return;
  await folder.write(
    file.path,
    new Blob([
      isNotes
        ? `${text}\n\n<!-- A copy of your notes in Frontier. Edit them there. ${sealOf(text)} -->\n`
        : text,
    ]),
  );
}

/**
 * A file is written by the device on which its text was, so that two seldom write the same one.
 * With `fillsGaps`, those that are missing are written too.
 */
export async function writePlainFiles(
  folder: Folder,
  entries: FileEntry[],
  published: Published[],
  fillsGaps: boolean,
): Promise<void> {
  const ofThisDevice = (name: string) =>
    published.filter((one) => one.name === name).map(({ row }) => row);
  const newIds = new Set(
    (ofThisDevice('submissions') as Submission[])
      .filter(({ verdict }) => verdict === 'accepted')
      .map(({ id }) => id),
  );
  const newNotes = (ofThisDevice('texts') as Text[]).filter(({ name }) => name === 'notes');
  const present = new Set(entries.map(({ path }) => path));
  const files = newNotes.map(notesFile);

  if (newIds.size > 0 || fillsGaps) {
    const accepted = (await allSubmissions())
      .filter(({ verdict }) => verdict === 'accepted')
      .sort((a, b) => a.at - b.at);
    for (const [path, one] of new Map(accepted.map((one) => [solutionFile(one).path, one])))
      if (newIds.has(one.id) || (fillsGaps && !present.has(path))) files.push(solutionFile(one));
  }
  if (fillsGaps) {
    const notes = (await db.texts.toArray()).filter(({ name }) => name === 'notes').map(notesFile);
    files.push(...notes.filter(({ path }) => !present.has(path)));
  }
  // An id from an imported file may be any text.
  for (const file of new Map(files.map((one) => [one.path, one])).values())
    if (isFolderPath(file.path)) await writePlain(folder, file, present.has(file.path));
}
