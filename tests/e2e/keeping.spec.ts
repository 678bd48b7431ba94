import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  button,
  editor,
  inStore,
  judge,
  openProblem,
  paste,
  restore,
  shown,
  status,
  tab,
} from '../support/page.ts';

const WALK = shown('visit-all-nodes');
const draftOf = async (page) =>
  (await inStore(page, 'texts', 'get', ['open-the-lock', 'draft/js']))?.text;

/** Makes writes to the user's tables fail, until `window.room` is set. */
const fillDisk = (page) =>
  page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!window.room) throw new DOMException('full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });

test('the last keystroke survives a reload and a closed tab', async ({ page, context }) => {
  await openProblem(page, 'open-the-lock');
  await paste(page, '// ');
  await page.keyboard.type('one');
  await page.reload();
  await expect(editor(page)).toHaveText('// one');

  // The database never gets this edit, so only the journal can bring it back.
  await fillDisk(page);
  await editor(page).click();
  await page.keyboard.type(' two');
  await page.close();
  const next = await context.newPage();
  await openProblem(next, 'open-the-lock');
  await expect(editor(next)).toHaveText('// one two');
  await expect.poll(() => draftOf(next)).toBe('// one two');
});

test('switching in the middle of a submission misplaces nothing', async ({ page }) => {
  await openProblem(page, 'visit-all-nodes');
  await paste(page, WALK);
  await button(page, 'Submit').click();
  await page.getByLabel('Language').selectOption('ts');
  await openProblem(page, 'open-the-lock');
  await expect
    .poll(() => inStore(page, 'submissions', 'getAll'))
    .toMatchObject([{ problemId: 'visit-all-nodes', language: 'js', verdict: 'accepted' }]);
  await expect
    .poll(() => inStore(page, 'reviews', 'getAll'))
    .toMatchObject([{ problemId: 'visit-all-nodes' }]);
  await expect(status(page)).toHaveText('');
  expect(await inStore(page, 'texts', 'getAllKeys')).toEqual([['visit-all-nodes', 'draft/js']]);
});

test('two tabs follow each other, and keep both sides of a conflict', async ({ page, context }) => {
  const other = await context.newPage();
  await openProblem(page, 'open-the-lock');
  await openProblem(other, 'open-the-lock');
  await paste(page, '// from the first');
  await expect(editor(other)).toHaveText('// from the first');
  await expect(other.getByText('changed in another tab')).toBeVisible();

  // The first tab's edit is held back while the second saves its own.
  await fillDisk(page);
  await paste(page, '// first again');
  await expect(page.getByText('storage is full')).toBeVisible();
  await paste(other, '// from the second');
  await expect.poll(() => draftOf(other)).toBe('// from the second');
  await page.evaluate(() => (window.room = true));
  await button(page, 'Try again').click();
  await expect(editor(page)).toHaveText('// from the second');
  await expect(other.getByText('was set aside')).toBeVisible();
  await button(page, 'Use it').click();
  await expect(editor(other)).toHaveText('// first again');

  await other.goto('#/');
  await judge(page, 'Submit', 'const openLock = () => 0;', 'Wrong Answer');
  await expect(other.getByRole('link', { name: /^Attempted Open the Lock/ })).toBeVisible();
});

test('a full disk drops suites, keeps judging and offers the code', async ({ page }) => {
  await openProblem(page, 'visit-all-nodes');
  await expect.poll(() => inStore(page, 'suites', 'count')).toBe(1);
  await fillDisk(page);
  await judge(page, 'Submit', WALK, 'Accepted');
  await expect(page.getByText('storage is full')).toBeVisible();
  expect(await inStore(page, 'suites', 'count')).toBe(0);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my code').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(WALK);

  await page.evaluate(() => (window.room = true));
  await button(page, 'Try again').click();
  await expect(page.getByText('storage is full')).toHaveCount(0);
  expect(await inStore(page, 'submissions', 'count')).toBe(1);
});

const BROKEN = {
  'is unavailable': () => {
    for (const name of ['indexedDB', 'localStorage'])
      Object.defineProperty(window, name, { value: undefined });
  },
  'has not opened yet': () => void (IDBFactory.prototype.open = () => ({})),
};

for (const [trouble, script] of Object.entries(BROKEN)) {
  test(`judging works when storage ${trouble}`, async ({ page }) => {
    await page.addInitScript(script);
    await openProblem(page, 'visit-all-nodes');
    await expect(page.getByText(`storage ${trouble}`)).toBeVisible();
    await judge(page, 'Submit', WALK, 'Accepted');
  });
}

test('export, wipe, import', async ({ page, browser, baseURL }) => {
  await openProblem(page, 'visit-all-nodes');
  await judge(page, 'Submit', WALK, 'Accepted');
  await tab(page, 'Notes').click();
  await page.getByRole('textbox', { name: 'Notes' }).fill('<b>masks</b>');
  await page.getByRole('link', { name: 'Progress' }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const buffer = readFileSync(await file.path());

  const wiped = await browser.newPage({ baseURL });
  const upload = (buffer) =>
    wiped
      .locator('[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await wiped.goto('#/progress');
  await upload(buffer.subarray(0, 300));
  await expect(wiped.getByText('Nothing was imported. The export is cut short')).toBeVisible();
  await upload(buffer);
  await expect(wiped.getByText(/^Imported \d+ records/)).toBeVisible();
  await upload(buffer);
  await expect(wiped.getByText('here already')).toBeVisible();
  for (const store of ['texts', 'submissions', 'submissionDetails', 'reviews']) {
    expect(await inStore(wiped, store, 'getAll')).toEqual(await inStore(page, store, 'getAll'));
  }
  await openProblem(wiped, 'visit-all-nodes');
  await tab(wiped, 'Notes').click();
  await expect(wiped.getByRole('textbox', { name: 'Notes' })).toHaveValue('<b>masks</b>');
  await wiped.close();
});

test('what a reset or an import displaces comes back from History', async ({ page }) => {
  await openProblem(page, 'open-the-lock');
  await paste(page, '// exported');
  await page.getByRole('link', { name: 'Progress' }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  await page.goBack();
  await editor(page).click();
  await page.keyboard.type(', then edited');
  await button(page, 'Reset to the starter').click();
  await page.getByRole('link', { name: 'Progress' }).click();
  await page.locator('[type=file]').setInputFiles(await file.path());
  await expect(page.getByText('Added 1 earlier version')).toBeVisible();

  await page.goBack();
  await page.reload();
  await restore(page, /Kept by an import/);
  await expect(editor(page)).toHaveText('// exported');
  await restore(page, /Before a reset/);
  await expect(editor(page)).toHaveText('// exported, then edited');
});

test('settings reach other tabs', async ({ page, context }) => {
  const other = await context.newPage();
  for (const one of [page, other]) await one.goto('#/');
  await button(page, 'Settings').click();
  await page.getByLabel('Theme').selectOption('dark');
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');
});
