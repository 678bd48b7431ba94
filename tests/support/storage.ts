/** Import this first: it gives each test an empty IndexedDB and an empty localStorage. */
import 'fake-indexeddb/auto';
import { beforeEach } from 'vitest';
import { db } from '../../src/storage/database.ts';
import { earlierTexts } from '../../src/storage/earlier-texts.ts';
import { exportWork } from '../../src/storage/export.ts';
import { importWork, readExport } from '../../src/storage/import.ts';
import { textsOf } from '../../src/storage/versions.ts';
import { createWriter } from '../../src/storage/writer.ts';

// As in a browser, the items are the object's own keys.
const storageMethods = {
  getItem: (key) => localStorage[key] ?? null,
  setItem: (key, value) => void (localStorage[key] = value),
  removeItem: (key) => void delete localStorage[key],
};

export async function emptyBrowser() {
  globalThis.localStorage = Object.create(storageMethods);
  await db.delete({ disableAutoOpen: false });
}

beforeEach(emptyBrowser);

/** A tab that has read what is stored. Once closed, it writes nothing more. */
export async function openTab() {
  let isOpen = true;
  const writer = createWriter(new Map(), async (_, save) => isOpen && save());
  const follow = async () => (await db.texts.toArray()).forEach(writer.adopt);
  await writer.recovered;
  await follow();
  return { ...writer, follow, close: () => (isOpen = false) };
}

export const exportText = async () => (await exportWork()).file.text();
export const importText = async (text) => importWork(await readExport(new Blob([text])));

/** The texts that a problem's History lists. */
export const historyOf = async (problemId) =>
  earlierTexts(await textsOf(problemId)).map(({ text }) => text);

/** A blob stands in a fixture as its text. */
const withBlobs = (row) =>
  typeof row === 'string'
    ? new Blob([row])
    : row.file
      ? { ...row, file: new Blob([row.file]) }
      : row;

/** Writes a fixture's rows, apart from the app's own code. */
export async function lay({ version, stores, localStorage: items }) {
  const request = indexedDB.open('frontier', version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, keys, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index, index);
      rows.forEach((row, at) => store.put(withBlobs(row), keys?.[at]));
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
  Object.assign(localStorage, items);
}
