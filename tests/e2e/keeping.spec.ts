import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser-test.ts';
import { inCache } from '../support/cache.ts';
import {
  button,
  editor,
  holdJudge,
  inStore,
  judge,
  openProblem,
  paste,
  restore,
  STAIRS,
  status,
  tab,
  untilMeasured,
} from '../support/page.ts';

const draftOf = async (page) =>
  (await inStore(page, 'texts', 'get', [STAIRS.id, 'draft/js']))?.text;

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
  await openProblem(page, STAIRS.id);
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
  await openProblem(next, STAIRS.id);
  await expect(editor(next)).toHaveText('// one two');
  await expect.poll(() => draftOf(next)).toBe('// one two');
});

test('switching in the middle of a submission misplaces nothing', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await paste(page, STAIRS.right);
  const release = await holdJudge(page);
  await button(page, 'Submit').click();
  await page.getByLabel('Language').selectOption('ts');
  await page.goto('#/problems/two-sum');
  await release();
  await expect(editor(page)).toContainText('twoSum');
  await expect
    .poll(() => inStore(page, 'submissions', 'getAll'))
    .toMatchObject([{ problemId: STAIRS.id, language: 'js', verdict: 'accepted' }]);
  await expect
    .poll(() => inStore(page, 'reviews', 'getAll'))
    .toMatchObject([{ problemId: STAIRS.id }]);
  await expect(status(page)).toHaveText('');
  expect(await inStore(page, 'texts', 'getAllKeys')).toEqual([[STAIRS.id, 'draft/js']]);
});

test('two tabs follow each other, and keep both sides of a conflict', async ({ page, context }) => {
  const other = await context.newPage();
  await openProblem(page, STAIRS.id);
  await openProblem(other, STAIRS.id);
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

  await other.goto('#/problems');
  await judge(page, 'Submit', STAIRS.wrong, 'Wrong Answer');
  await expect(other.getByRole('link', { name: /^Attempted .*Stairs/ })).toBeVisible();
});

test('a full disk drops suites, keeps judging and offers the code', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.wrong, 'Wrong Answer');
  await expect.poll(() => inCache(page, 'count')).toBe(1);
  await fillDisk(page);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await expect(page.getByText('storage is full')).toBeVisible();
  expect(await inCache(page, 'count')).toBe(0);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my code').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(STAIRS.right);

  await untilMeasured(page);
  await page.evaluate(() => (window.room = true));
  await button(page, 'Try again').click();
  await expect(page.getByText('storage is full')).toHaveCount(0);
  expect(await inStore(page, 'submissions', 'count')).toBe(2);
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
    await openProblem(page, STAIRS.id);
    await expect(page.getByText(`storage ${trouble}`)).toBeVisible();
    await judge(page, 'Submit', STAIRS.right, 'Accepted');
  });
}

test('export, wipe, import', async ({ page, elsewhere: wiped }) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await untilMeasured(page);
  await tab(page, 'Notes').click();
  await page.getByRole('textbox', { name: 'Notes' }).fill('<b>masks</b>');
  await page.getByRole('link', { name: 'Progress' }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const buffer = readFileSync(await file.path());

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
  await openProblem(wiped, STAIRS.id);
  await tab(wiped, 'Notes').click();
  await expect(wiped.getByRole('textbox', { name: 'Notes' })).toHaveValue('<b>masks</b>');
});

test('what a reset or an import displaces comes back from History', async ({ page }) => {
  await openProblem(page, STAIRS.id);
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

test('"Try again" opens a database that failed to open, and saves what was typed meanwhile', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      if (!window.works) throw new DOMException('Not now.', 'SecurityError');
      return open.apply(this, args);
    };
  });
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await untilMeasured(page);
  await page.evaluate(() => (window.works = true));
  await button(page, 'Try again').click();
  await expect(page.getByText('storage is unavailable')).toHaveCount(0);
  await tab(page, 'Submissions').click();
  await expect(page.getByRole('button', { name: /^Accepted/ })).toBeVisible();
  await expect.poll(() => inStore(page, 'texts', 'count')).toBe(1);
});

test('an import onto a full disk says so', async ({ page }) => {
  await page.goto('#/progress');
  await expect(button(page, 'Import')).toBeVisible();
  await fillDisk(page);
  await page.locator('[type=file][accept*=json]').setInputFiles('tests/fixtures/export-v1.json');
  await expect(page.getByText('Nothing was imported. The browser has no room left.')).toBeVisible();
});

test('the settings and the interview of a released build are taken into the database', async ({
  page,
}) => {
  const [stored, exported] = ['database', 'export'].map((kind) =>
    JSON.parse(readFileSync(`tests/fixtures/${kind}-v3.json`, 'utf8')),
  );
  await page.addInitScript((items) => Object.assign(localStorage, items), stored.localStorage);
  await page.goto('#/progress');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const { settings, sittings } = JSON.parse(readFileSync(await file.path(), 'utf8'));
  expect({ settings, sittings }).toMatchObject({
    settings: exported.settings,
    sittings: exported.sittings,
  });
});

test('two tabs that edit one problem keep each other’s changes', async ({ page, context }) => {
  await page.goto('#/new');
  await page.locator('input[type=file][multiple]').setInputFiles('tests/fixtures/problem-v1.json');
  await page.getByRole('link', { name: 'Edit' }).click();
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel('Tags').fill('signs');
  await page.getByLabel('Title').fill('Renamed');
  for (const one of [page, other]) {
    await button(one, 'Save and open').click();
    await expect(editor(one)).toBeVisible();
  }
  await button(other, 'Show tags').click();
  await expect(other.getByRole('article')).toContainText(/Renamed.*signs/s);
});
