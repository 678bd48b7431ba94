import '../support/storage.ts';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { db } from '../../src/storage/database.ts';
import { allSubmissions } from '../../src/storage/submissions.ts';
import { saveText } from '../../src/storage/texts.ts';
import { exportData, IMPORT_LIMIT, importData, readExport } from '../../src/storage/transfer.ts';
import stored from '../fixtures/database-v1.json';
import storedThird from '../fixtures/database-v3.json';
import third from '../fixtures/export-v3.json';

// The app wrote these fixtures. Never change them: add new ones beside them.
const TEXT = readFileSync('tests/fixtures/export-v1.json', 'utf8');
const FILE = JSON.parse(TEXT);
const AS_TODAY = { ...FILE, version: 3, versions: [], sittings: [], problems: [] };
const NOTHING = {
  texts: 0,
  versions: 0,
  conflicts: 0,
  submissions: 0,
  progress: 0,
  problems: 0,
  sittings: [],
};
const read = (text) => readExport(new Blob([text]));
const everything = async () => ({
  ...(await exportData(FILE.settings)),
  exportedAt: FILE.exportedAt,
});
const newestFirst = () => db.submissions.reverse().sortBy('at');
const draft = FILE.texts.find(({ name }) => name === 'draft/js');

/** Writes a fixture's rows, apart from the app's own code. A blob stands in it as its text. */
async function lay({ version, stores, localStorage: items }) {
  const request = indexedDB.open('frontier', version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index, index);
      for (const row of rows) store.put(row.file ? { ...row, file: new Blob([row.file]) } : row);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
  Object.assign(localStorage, items);
}

test('a version 1 database opens whole', async () => {
  await lay(stored);
  expect(await everything()).toEqual(AS_TODAY);
  expect(await allSubmissions()).toEqual(await newestFirst());
});

test('a version 1 export imports whole, and changes nothing the second time', async () => {
  expect(await importData(await read(TEXT))).toMatchObject({
    texts: FILE.texts.length,
    submissions: FILE.submissions.length,
  });
  expect(await allSubmissions()).toEqual(await newestFirst());
  const versions = FILE.setAside.map((text) => ({ ...text, cause: 'conflict' }));
  expect(await everything()).toEqual({ ...AS_TODAY, versions });
  expect(await importData(await read(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`))).toEqual(NOTHING);
  expect(await everything()).toEqual({ ...AS_TODAY, versions });
});

test.each([
  ['database', () => lay(storedThird)],
  ['export', async () => importData(await read(JSON.stringify(third)))],
])('a version 3 %s opens whole', async (_, bringIn) => {
  await bringIn();
  expect({ ...(await exportData(third.settings)), exportedAt: third.exportedAt }).toEqual(third);
  expect(await allSubmissions()).toHaveLength(third.submissions.length);
  expect(await db.problems.toArray()).toMatchObject([{ listing: { sampleCount: 1 } }]);
});

test('older work never replaces newer, and the loser is set aside', async () => {
  const mine = { ...draft, text: 'newer', writer: 'here', updatedAt: draft.updatedAt + 1 };
  const review = { ...FILE.reviews[0], grade: 'again', updatedAt: FILE.reviews[0].updatedAt + 1 };
  await Promise.all([db.texts.put(mine), db.reviews.put(review)]);
  await importData(await read(TEXT));
  const merged = await everything();
  expect(merged.texts).toContainEqual(mine);
  expect(merged.setAside).toContainEqual(draft);
  expect(merged.reviews).toEqual([review]);
  await db.setAside.clear();
  expect(await importData(await read(TEXT))).toEqual(NOTHING);
});

test('an import that fails part of the way changes nothing', async () => {
  const fail = () => {
    throw new Error('disk');
  };
  db.reviews.hook('creating', fail);
  onTestFinished(() => db.reviews.hook('creating').unsubscribe(fail));
  await expect(importData(await read(TEXT))).rejects.toThrow('disk');
  expect(await everything()).toMatchObject({ texts: [], submissions: [], studies: [] });
});

test.each([
  ['cut short', TEXT.slice(0, -40)],
  ['not a Frontier export', '{"name": "something else"}'],
  ['not a Frontier export', 'null'],
  ['not a Frontier export', ''],
  ['newer version', JSON.stringify({ ...FILE, version: 4 })],
  ['damaged at texts.0.text', JSON.stringify({ ...FILE, texts: [{ ...draft, text: 7 }] })],
  [
    'damaged at reviews.0.day',
    JSON.stringify({ ...FILE, reviews: [{ ...FILE.reviews[0], day: '2026-02-31' }] }),
  ],
])('a file is refused: %s (%#)', async (cause, text) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test('an oversized file is refused unread', async () => {
  await expect(readExport({ size: IMPORT_LIMIT + 1 })).rejects.toThrow('256 MB');
});

test('an edit that builds on the stored text replaces it, and one that does not keeps both', async () => {
  const edit = (writer, updatedAt, base) =>
    saveText({ problemId: 'p', name: 'n', text: `${writer}${updatedAt}`, writer, updatedAt, base });
  await edit('a', 1, 0);
  await edit('a', 2, 0);
  await edit('b', 3, 2);
  expect(await db.setAside.count()).toBe(0);
  expect(await edit('a', 4, 0)).toMatchObject({ text: 'a4' });
  expect(await db.setAside.toArray()).toMatchObject([{ text: 'b3' }]);
});
