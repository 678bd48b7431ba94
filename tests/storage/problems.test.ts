import '../support/storage.ts';
import { expect, test } from 'vitest';
import { listingOf, newProblem } from '../../judge/own/format.ts';
import { latestProblems, saveProblems, versionsOf } from '../../src/storage/problems.ts';
import { emptyBrowser, exportText, importText } from '../support/storage.ts';

function packed(title) {
  const problem = newProblem('the same one', { title, examples: [{ input: '1', output: 'é' }] });
  return { listing: listingOf(problem), file: new Blob([JSON.stringify(problem)]) };
}

test('each version of a problem, and its deletion, survives an export', async () => {
  await saveProblems([packed('First'), packed('Second'), { ...packed('Second'), isDeleted: true }]);
  const text = await exportText();
  await emptyBrowser();
  expect([(await importText(text)).problems, (await importText(text)).problems]).toEqual([1, 0]);

  const [latest] = await latestProblems();
  const versions = await versionsOf(latest.id);
  expect([latest.isDeleted, ...versions.map(({ listing }) => listing.title)]).toEqual([
    true,
    'Second',
    'Second',
    'First',
  ]);
  expect(await versions[2].file.text()).toBe(await packed('First').file.text());
});

test('only so many earlier versions are kept', async () => {
  await saveProblems(Array.from({ length: 30 }, (_, at) => packed(`Version ${at}`)));
  const versions = await versionsOf(packed('Any').listing.id);
  expect([versions.length, versions[0].listing.title]).toEqual([22, 'Version 29']);
});
