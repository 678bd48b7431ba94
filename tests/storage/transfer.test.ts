import '../support/storage.ts';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { noWork } from '../../src/storage/collections.ts';
import { db } from '../../src/storage/database.ts';
import { readExport } from '../../src/storage/import.ts';
import { allMarks, setMarks } from '../../src/storage/marks.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { allSubmissions } from '../../src/storage/submissions.ts';
import { saveText } from '../../src/storage/texts.ts';
import { dismissSetAside, textsOf } from '../../src/storage/versions.ts';
import stored from '../fixtures/database-v1.json';
import storedThird from '../fixtures/database-v3.json';
import third from '../fixtures/export-v3.json';
import { emptyBrowser, exportText, importText, lay } from '../support/storage.ts';

// The app wrote these fixtures. Never change them: add new ones beside them.
const TEXT = readFileSync('tests/fixtures/export-v1.json', 'utf8');
const FILE = JSON.parse(TEXT);

const everything = async () => JSON.parse(await exportText());
const newestFirst = () => db.submissions.reverse().sortBy('at');
const draft = FILE.texts.find(({ name }) => name === 'draft/js');
const list = third.texts.find(({ name }) => name.startsWith('problems/'));
const members = async () => (await allMarks()).map(({ problemId }) => problemId);

/** Settings and sessions were in localStorage, from which the page takes them: see the browser tests. */
const inDatabase = ({ texts, setAside, submissions, studies, reviews }) => ({
  texts,
  setAside,
  submissions,
  studies,
  reviews,
});

test('a version 1 database opens whole', async () => {
  await lay(stored);
  expect(inDatabase(await everything())).toEqual(inDatabase(FILE));
  expect(await allSubmissions()).toEqual(await newestFirst());
});

test('a version 1 export imports whole, and changes nothing the second time', async () => {
  await importText(TEXT);
  expect(await allSubmissions()).toEqual(await newestFirst());
  const all = await everything();
  expect([inDatabase(all), all.settings, all.versions]).toEqual([
    inDatabase(FILE),
    { ...DEFAULT_SETTINGS, ...FILE.settings },
    FILE.setAside.map((text) => ({ ...text, cause: 'conflict' })),
  ]);

  const again = await importText(
    `\uFEFF${JSON.stringify(FILE, null, 2).replaceAll('\n', '\r\n')}\r\n`,
  );
  expect(again).toEqual(noWork());
});

test.each([
  ['database', () => lay(storedThird), {}],
  [
    'export',
    () => importText(JSON.stringify(third)),
    { sittings: third.sittings, settings: third.settings },
  ],
])('a version 3 %s opens whole', async (_, bringIn, more) => {
  await bringIn();
  const all = await everything();
  expect(inDatabase(all)).toEqual(
    inDatabase({ ...third, texts: third.texts.filter((text) => text !== list) }),
  );
  expect(all).toMatchObject({
    versions: third.versions,
    problems: third.problems,
    marks: [{ set: list.name.split('/')[1], problemId: list.text, isIn: true }],
    ...more,
  });
  expect(await allSubmissions()).toHaveLength(third.submissions.length);
  expect(await db.problems.toArray()).toMatchObject([{ listing: { sampleCount: 1 } }]);
});

test('an export of today imports as it was, with what a later version added', async () => {
  const later = {
    ...third,
    tournaments: [{ id: 1 }],
    studies: [{ ...third.studies[0], mood: 'calm' }],
  };
  await importText(JSON.stringify(later));
  const { exportedAt, ...before } = await everything();
  expect(before).toMatchObject({ tournaments: later.tournaments, studies: later.studies });
  await emptyBrowser();
  await importText(JSON.stringify(before));
  expect({ ...(await everything()), exportedAt }).toEqual({ ...before, exportedAt });
});

test('lists merge as sets, and a problem that was taken out stays out', async () => {
  const set = list.name.split('/')[1];
  await setMarks([{ set, problemId: 'two-sum', isIn: true }]);
  const dropped = { ...list, text: 'word-ladder', updatedAt: list.updatedAt - 1 };
  await importText(JSON.stringify({ ...third, setAside: [dropped] }));
  expect(await members()).toEqual(['coin-change', 'two-sum', 'word-ladder']);

  const undo = await setMarks([{ set, problemId: 'coin-change', isIn: false }]);
  await importText(JSON.stringify(third));
  expect(await members()).toEqual(['two-sum', 'word-ladder']);
  await setMarks(undo);
  expect(await members()).toContain('coin-change');
});

test('older work never replaces newer, and the loser is offered until it is dismissed', async () => {
  const mine = { ...draft, text: 'newer', writer: 'here', updatedAt: draft.updatedAt + 1 };
  const review = { ...FILE.reviews[0], grade: 'again', updatedAt: FILE.reviews[0].updatedAt + 1 };
  await Promise.all([db.texts.put(mine), db.reviews.put(review)]);
  await importText(TEXT);
  const merged = await everything();
  expect(merged.texts).toContainEqual(mine);
  expect(merged.setAside).toContainEqual(draft);
  expect(merged.reviews).toEqual([review]);

  for (const text of merged.setAside) await dismissSetAside(text);
  expect(await importText(TEXT)).toEqual(noWork());
  expect((await textsOf(draft.problemId)).setAside).toEqual([]);
});

test('an import that fails part of the way changes nothing', async () => {
  const fail = () => {
    throw new Error('disk');
  };
  db.reviews.hook('creating', fail);
  onTestFinished(() => db.reviews.hook('creating').unsubscribe(fail));
  await expect(importText(TEXT)).rejects.toThrow('disk');
  expect(await everything()).toMatchObject({ texts: [], submissions: [], studies: [] });
});

const altered = (changes) => JSON.stringify({ ...FILE, ...changes });

test.each([
  ['cut short', TEXT.slice(0, -40)],
  ['cut short', `${TEXT}}`],
  ['not a Frontier export', '{"name": "something else"}'],
  ['not a Frontier export', '[1, 2]'],
  ['not a Frontier export', 'null'],
  ['not a Frontier export', ''],
  ['newer version', altered({ version: 5 })],
  ['damaged at texts.0.text', altered({ texts: [{ ...draft, text: 7 }] })],
  ['damaged at texts.', altered({ texts: draft })],
  ['damaged at submissions.', altered({ submissions: undefined })],
  ['damaged at reviews.0.day', altered({ reviews: [{ ...FILE.reviews[0], day: '2026-02-31' }] })],
  [
    'damaged at problems.0.large',
    altered({ problems: [{ ...third.problems[0], large: { tests: '0'.repeat(64) } }] }),
  ],
])('a file is refused: %s (%#)', async (cause, text) => {
  await expect(importText(text)).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringContaining(cause),
  });
});

test('a huge file of another kind is refused unread', async () => {
  const file = { size: 2 ** 40, slice: () => new Blob(['{"other": [']) };
  await expect(readExport(file)).rejects.toThrow('not a Frontier export');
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
