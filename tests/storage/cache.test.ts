import '../support/storage.ts';
import Dexie from 'dexie';
import { expect, test, vi } from 'vitest';
import { hashCases } from '../../judge/problem/suite.ts';
import { makeLarge, makeSuite, withCachedSuite } from '../../src/app/judging/suites.ts';
import { dropCachedSuites, readCached, writeCached } from '../../src/storage/cache.ts';
import { db } from '../../src/storage/database.ts';
import { longTexts } from '../fixtures/long-texts.ts';
import { openAll } from '../support/problems.ts';

const [stairs, other] = await openAll('climbing-stairs', 'sliding-puzzle');

/** Asks twice at once, after another problem has had its turn, and says how often the suite was made. */
async function generations() {
  await withCachedSuite(other, { suite: async () => Promise.reject(new Error()) })
    .oracle.suite()
    .catch(() => {});
  const suite = vi.fn(() => makeSuite(stairs));
  const ask = () => withCachedSuite(stairs, { suite }).oracle.suite();
  const whole = await stairs.oracle.suite();
  expect(await Promise.all([ask(), ask()])).toEqual([whole, whole]);
  return suite.mock.calls.length;
}

test('a suite is made once, and again only if the cache has lost or damaged it', async () => {
  expect([await generations(), await generations()]).toEqual([1, 0]);
  const text = await readCached('suites', stairs.spec.id);
  await writeCached('suites', stairs.spec.id, text.replace('\t1\n', '\t2\n'));
  expect([await generations(), await generations()]).toEqual([1, 0]);
  await dropCachedSuites();
  expect(await generations()).toBe(1);
  await Dexie.delete('frontier-cache');
  expect([await generations(), await generations()]).toEqual([1, 0]);
});

test('cases that are not the lock’s are a fault of the judge', async () => {
  const problem = longTexts();
  await expect(makeSuite(problem)).rejects.toThrow('lock file');
  const [large] = problem.oracle.large;
  await expect(makeLarge(problem, large.group)).rejects.toThrow('lock file');
  large.hash = hashCases([await large.make()]);
  expect((await makeLarge(problem, large.group)).expected).toBe('7000000');
});

test('the user’s database loses its suites and keeps the work, beside a tab of the build before', async () => {
  const older = new Dexie('frontier');
  const stores = db.tables.map(({ name, schema: { primKey, indexes } }) => [
    name,
    [primKey, ...indexes].map(({ src }) => src).join(),
  ]);
  older.version(4).stores({ ...Object.fromEntries(stores), suites: 'problemId' });
  await older.suites.put({ problemId: 'p', text: 'cases' });
  await older.studies.put({ problemId: 'p' });

  await db.open();
  expect([...db.backendDB().objectStoreNames]).not.toContain('suites');
  await older.studies.put({ problemId: 'q' });
  expect(await db.studies.toArray()).toEqual([{ problemId: 'p' }, { problemId: 'q' }]);
  older.close();
});
