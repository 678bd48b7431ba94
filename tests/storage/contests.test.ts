import '../support/storage.ts';
import { expect, test } from 'vitest';
import { noWork } from '../../src/storage/collections.ts';
import { db } from '../../src/storage/database.ts';
import { createSync } from '../../src/storage/folder/sync.ts';
import { keep } from '../../src/storage/keep.ts';
import released from '../fixtures/database-v4.json';
import { contestWith, minute, submit, visit } from '../support/contests.ts';
import { memoryFolder } from '../support/folder.ts';
import { emptyBrowser, exportText, importText, lay } from '../support/storage.ts';

const here = contestWith({
  submits: [submit('a', 5), submit('b', 30)],
  visits: [visit('a', 0), visit('b', 25)],
  stoppedAt: minute(50),
});
const there = contestWith({
  submits: [submit('a', 5), submit('b', 20, 'wrong-answer')],
  visits: [visit('a', 0), visit('c', 10)],
  stoppedAt: minute(40),
});
const both = contestWith({
  submits: [submit('a', 5), submit('b', 20, 'wrong-answer'), submit('b', 30)],
  visits: [visit('a', 0), visit('c', 10), visit('b', 25)],
  stoppedAt: minute(40),
});

test('an export brings a contest, which merges with what another device did in it', async () => {
  await keep('contests', [here]);
  const file = await exportText();
  await emptyBrowser();
  await keep('contests', [there]);
  await importText(file);
  expect(await db.contests.toArray()).toEqual([both]);
  expect(await importText(file)).toEqual(noWork());
});

test('so does the folder', async () => {
  const folder = memoryFolder();
  for (const contest of [here, there]) {
    await keep('contests', [contest]);
    await createSync(folder).round();
    await emptyBrowser();
  }
  await createSync(folder).round();
  expect(await db.contests.toArray()).toEqual([both]);
});

test('a contest with no problems is refused by name', async () => {
  const file = { ...JSON.parse(await exportText()), contests: [contestWith({ problems: [] })] };
  await expect(importText(JSON.stringify(file))).rejects.toThrow('damaged at contests.0.problems');
});

test('contests that a version 4 database kept without knowing them become contests', async () => {
  const rows = [here, there, { id: 'of a later shape' }].map((record, at) => ({
    digest: `${at}`.repeat(64),
    collection: 'contests',
    record,
  }));
  const stores = released.stores.map((one) => (one.name === 'unknown' ? { ...one, rows } : one));
  await lay({ ...released, stores });
  expect(await db.contests.toArray()).toEqual([both]);
  expect(await db.unknown.toArray()).toEqual([rows[2]]);
});
