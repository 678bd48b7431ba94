import '../support/storage.ts';
import { afterEach, expect, test, vi } from 'vitest';
import { db } from '../../src/storage/database.ts';
import { keep } from '../../src/storage/keep.ts';
import { dismissSetAside, textsOf } from '../../src/storage/versions.ts';
import { emptyBrowser, exportText, historyOf, importText, openTab } from '../support/storage.ts';

const stored = async (name = 'draft/js') => (await db.texts.get(['p', name]))?.text;

async function type(tab, text, { name = 'draft/js', cause = undefined } = {}) {
  tab.set('p', name, text, cause);
  await tab.flush();
}

afterEach(() => vi.useRealTimers());

test('the older texts of an imported file can be had back', async () => {
  const tab = await openTab();
  await type(tab, 'code');
  await type(tab, 'notes', { name: 'notes' });
  const file = await exportText();
  await type(tab, 'code, and more');
  await type(tab, 'notes, and more', { name: 'notes' });

  expect(await importText(file)).toMatchObject({ texts: [], versions: [{}, {}], setAside: [] });
  expect(await stored()).toBe('code, and more');
  expect((await historyOf('p')).sort()).toEqual(['code', 'notes']);
});

test('a reset, a restore and a large cut keep the text before them; typing does not', async () => {
  const tab = await openTab();
  for (const text of ['m', 'mi', 'mix', 'mi', 'mine']) await type(tab, text);
  expect(await historyOf('p')).toEqual([]);
  await type(tab, 'starter', { cause: 'reset' });
  await type(tab, 'from a session', { cause: 'restore' });
  await type(tab, 'x');
  expect(await historyOf('p')).toEqual(['from a session', 'starter', 'mine']);
});

test('a text that is replaced before it was ever saved is kept too', async () => {
  const tab = await openTab();
  tab.set('p', 'draft/js', 'typed a moment ago');
  await type(tab, 'starter', { cause: 'reset' });
  expect(await historyOf('p')).toEqual(['typed a moment ago']);
});

test('the code of every session, in every language, is in the history', async () => {
  const tab = await openTab();
  await type(tab, 'first', { name: 'sitting/a/js' });
  await type(tab, 'typed', { name: 'sitting/a/ts' });
  await type(tab, 'second', { name: 'sitting/b/js' });
  expect((await historyOf('p')).sort()).toEqual(['first', 'second', 'typed']);
});

test('typing without a pause reaches the database within a second', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const tab = await openTab();
  for (let length = 1; length <= 110; length++) {
    tab.set('p', 'draft/js', 'x'.repeat(length));
    await vi.advanceTimersByTimeAsync(100);
    expect(length - ((await stored())?.length ?? 0)).toBeLessThan(10);
  }
});

test('a trip to another browser and back makes no conflict', async () => {
  const home = await openTab();
  await type(home, 'begun at home');
  const out = await exportText();

  await emptyBrowser();
  await importText(out);
  await type(await openTab(), 'begun at home, ended at work');
  const back = await exportText();

  await emptyBrowser();
  await importText(out);
  expect(await importText(back)).toMatchObject({ texts: [{}], setAside: [] });
  expect(await stored()).toBe('begun at home, ended at work');
  expect(await db.setAside.count()).toBe(0);
});

test('edits on both sides conflict once, and the loser outlasts its dismissal', async () => {
  await type(await openTab(), 'written at work');
  const file = await exportText();
  await emptyBrowser();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 1000 });
  await type(await openTab(), 'written at home');

  expect(await importText(file)).toMatchObject({ setAside: [{}] });
  await dismissSetAside((await db.setAside.toArray())[0]);
  expect(await importText(file)).toMatchObject({ setAside: [], versions: [] });
  expect((await textsOf('p')).setAside).toEqual([]);
  expect(await historyOf('p')).toEqual(['written at work']);
});

test('a session moves with an export, and one that has ended does not start again', async () => {
  const effort = { failures: 1, hintsSeen: 0, editorialSeen: false, activeMs: 0 };
  const running = { id: 'a', kind: 'interview', problemId: 'p', startedAt: 9, ...effort };
  await keep('sittings', [running]);
  const file = await exportText();

  await emptyBrowser();
  await importText(file);
  expect(await db.sittings.toArray()).toEqual([running]);

  const ended = { ...running, ended: { at: 10, solved: true } };
  await keep('sittings', [ended]);
  await importText(file);
  expect(await db.sittings.toArray()).toEqual([ended]);
});
