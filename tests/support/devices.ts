/** Several browsers in one process: each has its own copy of the storage modules, and its own database. */
import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { IDBFactory } from 'fake-indexeddb';
import canonical from 'fast-json-stable-stringify';
import { vi } from 'vitest';
import { newProblem } from '../../judge/own/format.ts';
import { NAMES } from '../../src/storage/collections.ts';
import { packProblem } from '../../src/storage/problem-records.ts';

const MODULES = import.meta.glob('../../src/storage/**/*.ts');

const COSTS = { loadGas: 0, gas: [], memory: [] };
const ACCEPTED = { verdict: 'accepted', passed: 1, total: 1, gas: 1, costs: COSTS };

export const packed = (parts) =>
  packProblem(newProblem('the same one', { title: 'Own', ...parts }));

/** Hidden cases that are large enough to be stored apart. */
export const largeTests = (word) => [
  { group: 'secret', input: `${word}\n`.repeat(5000), output: '1' },
];

export async function newDevice() {
  vi.resetModules();
  Dexie.dependencies.indexedDB = new IDBFactory();
  const storage = {};
  for (const load of Object.values(MODULES)) Object.assign(storage, await load());

  let latest = 0;
  const device = {
    ...storage,
    /** The browser's data is cleared. */
    async wipe() {
      await storage.db.delete({ disableAutoOpen: false });
      await device.restart();
    },
    /** A new tab, on the same folder unless another is given. */
    async restart(folder = device.folder) {
      device.folder = folder;
      device.keeper = storage.createSync(folder);
      device.tab = storage.createWriter(new Map(), (_, save) => save());
    },
    async sync() {
      NAMES.forEach(device.keeper.touch);
      return device.keeper.round();
    },
    async write(name, change, problemId = 'p') {
      (await storage.db.texts.toArray()).forEach(device.tab.adopt);
      device.tab.set(problemId, name, change(device.tab.get(problemId, name)?.text ?? ''));
      await device.tab.flush();
    },
    async submit(source, language = 'js') {
      const submission = storage.newSubmission(
        { id: 'p', suiteHash: 'h' },
        { source, language },
        ACCEPTED,
      );
      // No person submits twice in a millisecond, and the later of two must be known.
      submission.at = latest = Math.max(submission.at, latest + 1);
      await storage.saveSubmissions([submission]);
      return submission;
    },
    /** All of its work, in a form that compares equal only if the work is. */
    async everything() {
      const { exportedAt, ...all } = JSON.parse(await (await storage.exportWork()).file.text());
      for (const list of Object.values(all).filter(Array.isArray))
        list.sort((a, b) => (canonical(a) < canonical(b) ? -1 : 1));
      return all;
    },
  };
  return device;
}
