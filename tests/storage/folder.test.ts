import { beforeEach, expect, test } from 'vitest';
import { digestOf } from '../../judge/problem/suite.ts';
import { FolderError } from '../../src/storage/folder/folder.ts';
import { largeTests, newDevice, packed } from '../support/devices.ts';
import { memoryFolder } from '../support/folder.ts';

const [here, there] = [await newDevice(), await newDevice()];
let folder;

beforeEach(async () => {
  folder = memoryFolder();
  for (const device of [here, there]) await device.restart(folder).then(device.wipe);
});

/** Gives the one file of work that this makes. */
async function threeSubmissions() {
  for (const source of ['one', 'two', 'three']) await here.submit(source);
  await here.sync();
  return folder.paths('work')[0];
}

function line(collection, record) {
  const texts = [collection, record].map((part) => JSON.stringify(part));
  return `["${digestOf(texts).slice(0, 8)}",${texts}]`;
}

test.each([
  [
    'saved with CRLF and a BOM',
    (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`,
    3,
    undefined,
  ],
  ['cut within a line', (text) => text.slice(0, -30), 2, 'partial'],
  ['cut at a line’s end', (text) => text.replace(/.*\n$/, ''), 2, 'partial'],
  ['empty', () => '', 0, 'partial'],
  ['with one letter changed', (text) => text.replace('"two"', '"twx"'), 2, 'damaged'],
  [
    'with the marks of a git conflict',
    (text) => `<<<<<<< ours\n${text}=======\n>>>>>>> theirs\n`,
    3,
    'damaged',
  ],
  ['of a newer version', (text) => text.replace('"version":1', '"version":2'), 0, 'newer'],
  [
    'with a newer record',
    (text) => `${text}${line('submissions', { language: 'cobol' })}\n`,
    3,
    'newer',
  ],
])(
  'a file %s gives what is whole, is named, and is left alone',
  async (_, change, count, trouble) => {
    const path = await threeSubmissions();
    const changed = change(folder.text(path));
    folder.put(path, changed);
    expect((await there.sync()).troubled).toEqual(trouble ? [{ path, trouble }] : []);
    expect([await there.db.submissions.count(), folder.text(path)]).toEqual([count, changed]);

    // A device that has what the file lacks writes it again.
    await here.restart().then(here.sync).then(there.sync);
    expect(await there.everything()).toEqual(await here.everything());
  },
);

test('a conflicted copy is taken in and named, and so is a file that iCloud has not fetched', async () => {
  const path = await threeSubmissions();
  const copy = path.replace('.jsonl', ' (conflicted copy 2026-01-01).jsonl');
  folder.put(copy, folder.text(path));
  folder.files.delete(path);
  folder.put('work/.later.jsonl.icloud', 'stand-in');
  expect((await there.sync()).troubled.map(({ trouble }) => trouble)).toEqual([
    'placeholder',
    'conflict',
  ]);
  expect(await there.db.submissions.count()).toBe(3);
});

test('a problem waits for its hidden cases, which are stored once', async () => {
  await here.saveProblems(
    ['First', 'Second'].map((title) => packed({ title, tests: largeTests('a') })),
  );
  await here.sync();
  const [value, ...more] = folder.paths('values');
  const text = folder.text(value);
  folder.put(value, text.slice(0, 100));
  expect((await there.sync()).troubled.map(({ trouble }) => trouble)).toEqual([
    'partial',
    'waiting',
  ]);
  expect([more, await there.latestProblems()]).toEqual([[], []]);
  folder.put(value, text);
  expect((await there.sync()).troubled).toEqual([]);
  expect(await there.everything()).toEqual(await here.everything());
});

test('a full disk loses nothing, and the folder catches up', async () => {
  await here.submit('kept');
  folder.failure = new FolderError('full');
  await expect(here.sync()).rejects.toMatchObject({ fault: 'full' });
  folder.failure = undefined;
  await here.keeper.round().then(there.sync);
  expect([await there.db.submissions.count(), folder.text('solutions/p.js')]).toEqual([1, 'kept']);
});

test('a folder that was emptied is filled again', async () => {
  await threeSubmissions();
  folder.files.clear();
  await here.keeper.round().then(there.sync);
  expect(await there.db.submissions.count()).toBe(3);
  expect(folder.text('solutions/p.js')).toBe('three');
});

test('accepted C++ is written as a .cpp file', async () => {
  await here.submit('int main() {}', 'cpp').then(here.sync);
  expect(folder.text('solutions/p.cpp')).toBe('int main() {}');
});

test('what a later version added is passed on', async () => {
  const mark = { set: 's', problemId: 'p', isIn: true, updatedAt: 1, colour: 'red' };
  folder.put(
    'work/later.jsonl',
    [
      '{"format":"frontier-work","version":1,"records":2}',
      line('marks', mark),
      line('tournaments', { id: 7 }),
    ].join('\n'),
  );
  await here.sync();
  const next = memoryFolder();
  for (const device of [here, there]) await device.restart(next).then(device.sync);
  expect(await there.everything()).toMatchObject({ marks: [mark], tournaments: [{ id: 7 }] });
});

test('typing makes few files, no versions elsewhere, and small writes', async () => {
  for (let at = 0; at < 40; at++) {
    await here.write('draft/js', (text) => `${text}${'x'.repeat(50)}\n`);
    await here.sync().then(there.sync);
  }
  const { texts, versions } = await there.everything();
  expect([folder.paths('work').length, texts[0].text.length, versions]).toEqual([1, 2040, []]);
  expect(folder.text(folder.paths('work')[0]).length).toBeLessThan(2500);
});

test('solutions and notes stand as plain files, and an edit made to one goes to History', async () => {
  await here.submit('first', 'py');
  await here.write('notes', () => 'Think.');
  await here.sync();
  expect([folder.text('solutions/p.py'), folder.text('notes/p.md')]).toEqual([
    'first',
    expect.stringMatching(/^Think\.\n/),
  ]);
  const written = folder.written.length;
  await there.sync();
  expect(folder.written).toHaveLength(written);

  await here.write('notes', (text) => `${text} Again.`).then(here.sync);
  expect(await here.db.versions.count()).toBe(0);
  folder.put('solutions/p.py', 'mine, by hand');
  folder.put('notes/p.md', folder.text('notes/p.md').replace('Think', 'Ponder'));
  folder.put('notes/p.md', `${folder.text('notes/p.md')}Later.`);
  for (const path of folder.paths('work')) folder.files.delete(path);
  await here.sync();
  expect(folder.text('notes/p.md')).toContain('Ponder');
  await here.submit('second', 'py');
  await here.write('notes', (text) => `${text} More.`).then(here.sync);
  expect(folder.text('solutions/p.py')).toBe('second');
  expect((await here.db.versions.toArray()).map(({ name, text }) => [name, text])).toEqual([
    ['draft/py', 'mine, by hand'],
    ['notes', 'Ponder. Again.\nLater.'],
  ]);
});

test('notes that another device has gone on with are not lost, so their copy is left to it', async () => {
  await there.write('notes', () => 'Think.').then(there.sync);
  await here.sync();
  await there.write('notes', (text) => `${text} Again.`).then(there.sync);
  // The sync service has brought the file of work, and not yet the copy.
  folder.files.delete('notes/p.md');
  await here.sync();
  expect((await here.everything()).texts).toMatchObject([{ text: 'Think. Again.' }]);
  expect(folder.paths('notes')).toEqual([]);

  for (const path of folder.paths('work')) folder.files.delete(path);
  await here.sync();
  expect(folder.text('notes/p.md')).toContain('Think. Again.');
});
