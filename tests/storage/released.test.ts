import '../support/storage.ts';
import { expect, test } from 'vitest';
import { noWork } from '../../src/storage/collections.ts';
import { db } from '../../src/storage/database.ts';
import { createSync } from '../../src/storage/folder/sync.ts';
import { allSubmissions } from '../../src/storage/submissions.ts';
import database from '../fixtures/database-v4.json';
import contestDatabase from '../fixtures/database-v5.json';
import exported from '../fixtures/export-v4.json';
import contestExport from '../fixtures/export-v4-contests.json';
import files from '../fixtures/folder-v1.json';
import { memoryFolder } from '../support/folder.ts';
import { exportText, importText, lay } from '../support/storage.ts';

// The app wrote all three of one person's work. Never change them: add new ones beside them.
// The database has had its folder's path changed, and two cached suites taken out.
const { format, version, exportedAt, ...work } = exported;

function releasedFolder() {
  const folder = memoryFolder();
  for (const [path, text] of Object.entries(files)) folder.put(path, text);
  return folder;
}

test.each([
  ['a version 4 database', () => lay(database)],
  ['a version 4 export', () => importText(JSON.stringify(exported))],
  ['a folder of version 1 files', () => createSync(releasedFolder()).round()],
])('%s opens whole', async (_, bringIn) => {
  await bringIn();
  const all = JSON.parse(await exportText());
  expect(Object.fromEntries(Object.keys(work).map((name) => [name, all[name]]))).toEqual(work);
  expect((await allSubmissions()).map(({ verdict }) => verdict)).toEqual([
    'accepted',
    'time-limit',
    'wrong-answer',
  ]);
  expect(await importText(JSON.stringify(exported))).toEqual(noWork());
});

test('a version 4 database finds its folder current, and writes nothing to it', async () => {
  await lay(database);
  const folder = releasedFolder();
  expect((await createSync(folder).round()).troubled).toEqual([]);
  expect(folder.written).toEqual([]);
});

// The app wrote these two of another person's work: a template, a snippet, and a contest with C++ in it.
test.each([
  ['a version 5 database', () => lay(contestDatabase)],
  ['a version 4 export with a contest', () => importText(JSON.stringify(contestExport))],
])('%s opens whole', async (_, bringIn) => {
  const { format, version, exportedAt, ...work } = contestExport;
  await bringIn();
  const all = JSON.parse(await exportText());
  expect(Object.fromEntries(Object.keys(work).map((name) => [name, all[name]]))).toEqual(work);
  // An export would also carry a collection that is no longer understood.
  expect(await db.contests.toArray()).toEqual(work.contests);
  expect((await allSubmissions()).map(({ language, verdict }) => [language, verdict])).toEqual([
    ['cpp', 'accepted'],
    ['js', 'wrong-answer'],
  ]);
  expect(await importText(JSON.stringify(contestExport))).toEqual(noWork());
});
