import '../support/storage.ts';
import { expect, test } from 'vitest';
import { newProblem } from '../../judge/own/format.ts';
import { mergeEdit } from '../../judge/own/import/merge.ts';
import { db } from '../../src/storage/database.ts';
import { wholeFile } from '../../src/storage/packed.ts';
import { packProblem } from '../../src/storage/problem-records.ts';
import { latestProblems, saveProblems, versionsOf } from '../../src/storage/problems.ts';
import { emptyBrowser, exportText, importText } from '../support/storage.ts';

const TESTS = [{ group: 'secret', input: '\uFEFFé 😀 "1"\n'.repeat(20_000), output: '' }];
const problemOf = (title) => newProblem('the same one', { title, tests: TESTS });
const packed = (title) => packProblem(problemOf(title));

test('each version of a problem, and its deletion, survives an export that has its cases once', async () => {
  await saveProblems([packed('First'), packed('Second'), { ...packed('Second'), isDeleted: true }]);
  const text = await exportText();
  expect(text.length).toBeLessThan(1.1 * JSON.stringify(TESTS).length);
  await emptyBrowser();
  expect([(await importText(text)).problems.length, (await importText(text)).problems]).toEqual([
    3,
    [],
  ]);

  const [latest] = await latestProblems();
  const versions = await versionsOf(latest.id);
  expect([latest.isDeleted, ...versions.map(({ listing }) => listing.title)]).toEqual([
    true,
    'Second',
    'Second',
    'First',
  ]);
  expect(JSON.parse(await wholeFile(versions[2]).text())).toEqual(problemOf('First'));
});

test('no version is ever dropped, and all share their cases', async () => {
  await saveProblems(Array.from({ length: 30 }, (_, at) => packed(`Version ${at}`)));
  const versions = await versionsOf(packed('Any').listing.id);
  expect([versions.length, versions[0].listing.title, await db.values.count()]).toEqual([
    30,
    'Version 29',
    1,
  ]);
});

test('versions that an earlier release stored whole are exported with their cases once', async () => {
  const { listing } = packed('Whole');
  const file = new Blob([JSON.stringify(problemOf('Whole'))]);
  await db.problems.bulkPut(
    [1, 2].map((updatedAt) => ({ id: listing.id, updatedAt, listing, file })),
  );
  expect((await exportText()).length).toBeLessThan(1.1 * file.size);
});

test('two edits of one version both stand', () => {
  const base = problemOf('Base');
  expect(mergeEdit(base, { ...base, title: 'Theirs' }, { ...base, seconds: 9 })).toMatchObject({
    title: 'Theirs',
    seconds: 9,
  });
});
