import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '../support/browser-test.ts';
import {
  button,
  editor,
  endSession,
  inStore,
  judge,
  openProblem,
  setDate,
  STAIRS,
} from '../support/page.ts';

const box = (page) => page.getByLabel('Titles, numbers or links');
const row = (page, title) => page.getByRole('listitem').filter({ hasText: title });

test('a pasted history is shown, stored, reviewed, and taken back weeks later', async ({
  page,
}) => {
  await setDate(page, '2026-05-10T12:00');
  await page.goto('#/history');
  await box(page).fill('1. Climbing Stairs\n2. Coin Change\n3. <b>Max Stack</b>\n4. Same Tree');
  const preview = page.getByRole('region', { name: 'What matched' });
  await expect(preview).toContainText('3 problems matched');
  await expect(preview).toContainText('1 did not match');
  await page.getByRole('checkbox', { name: 'Same Tree' }).uncheck();
  expect(await inStore(page, 'marks', 'count')).toBe(0);
  await button(page, 'Mark 2 as solved elsewhere').click();
  await button(page, 'Undo').click();
  await button(page, 'Mark 2 as solved elsewhere').click();
  await expect(page.getByRole('region', { name: 'Your imports' })).toContainText('2 problems');

  await setDate(page, '2026-06-01T12:00');
  await page.goto('#/progress');
  await page.reload();
  await expect(page.locator('dl').first()).toContainText(/Solved\s*2 of.*Streak\s*0 days/);
  await page.getByRole('link', { name: 'Review Coin Change' }).last().click();
  await expect(editor(page)).toBeVisible();
  await endSession(page, 'Give up');
  await expect(page.getByRole('dialog')).toContainText('Next review tomorrow');
  await page.goto(`#/review/${STAIRS.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Climbing Stairs');
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await expect(page.getByRole('dialog')).toContainText(/Next review in \d+ days/);

  await page.goto('#/history');
  await button(page, 'Take back').click();
  await page.goto('#/problems');
  await expect(row(page, 'Coin Change').getByRole('img', { name: 'Not started' })).toBeAttached();
  await expect(
    row(page, 'Climbing Stairs').getByRole('img', { name: 'Solved', exact: true }),
  ).toBeAttached();
});

test('a folder makes a list, a paste adds to it, and a skipped problem is not drawn', async ({
  page,
}, info) => {
  const folder = info.outputPath('solutions/Easy/0070-climbing-stairs');
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/0070-climbing-stairs.py`, 'pass');
  await page.goto('#/history');
  await page.locator('input[webkitdirectory]').setInputFiles(info.outputPath('solutions'));
  await page.getByLabel('Make a list of these').check();
  await page.getByLabel('Name of the list').fill('Friday');
  await button(page, 'Make a list of 1 problem').click();
  await button(page, 'Edit').click();
  await button(page, 'Paste a list').click();
  await box(page).fill('70, 322');
  await button(page, 'Add 1 problem').click();
  await expect(page.getByRole('dialog')).toContainText('2 chosen');

  await openProblem(page, STAIRS.id);
  for (const name of ['Star', 'Skip']) {
    await button(page, name).click();
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  }
  await page.goto('#/problems');
  for (const label of ['Starred', 'Skipped']) {
    await page.getByLabel('Status').selectOption({ label });
    await expect(page.locator('main section li')).toHaveText([/Climbing Stairs/]);
  }

  await page.goto('#/interview');
  await page.getByRole('combobox', { name: 'Plan' }).selectOption({ label: 'Friday' });
  await expect(page.getByText('It is drawn from the 1 problem')).toBeVisible();
  await button(page, 'Start').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coin Change');
  await expect(button(page, 'Star')).toHaveCount(0);
});
