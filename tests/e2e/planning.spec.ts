import { expect, test } from '../support/browser-test.ts';
import { button, setDate } from '../support/page.ts';

test('a plan gives a next step, a pace and a lesson that can be stepped', async ({ page }) => {
  await setDate(page, '2026-05-10T12:00');
  await page.goto('#/plans');
  const plan = page.getByRole('region', { name: 'Blind 75' });
  await expect(plan.getByRole('link')).toHaveText('Start Contains Duplicate');
  await plan.getByLabel('Finish by').fill('2026-06-08');
  await page.reload();
  await expect(plan).toContainText('3 a day: 75 left in 30 days.');

  await button(page, 'Lesson: Arrays and hashing').click();
  const lesson = page.getByRole('dialog');
  await expect(lesson.getByRole('group', { name: 'Code' })).toContainText('Map');
  await button(lesson, 'Python').click();
  await expect(lesson.getByRole('group', { name: 'Code' })).toContainText('enumerate');
  await button(lesson, 'Next step').click();
  await expect(lesson.getByRole('figure')).toContainText('2 of 5. 3 needs 6');
  await page.keyboard.press('ArrowLeft');
  await expect(lesson.getByRole('figure')).toContainText('1 of 5.');
  await lesson.locator('figcaption').click();
  await page.keyboard.press('Space');
  await expect(lesson.getByRole('figure')).toContainText('2 of 5.');
});

test('a list is made, deleted, brought back and drawn from in an interview', async ({ page }) => {
  await page.goto('#/plans');
  await button(page, 'New list').click();
  await page.getByLabel('Name').fill('<b>Friday</b>');
  await page.getByRole('searchbox').fill('coin');
  await page.getByRole('checkbox', { name: 'Coin Change' }).check();
  await button(page, 'Done').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('region', { name: '<b>Friday</b>' })).toHaveCount(0);
  await button(page, 'Undo').click();

  await page.getByRole('link', { name: 'Interview', exact: true }).click();
  await page.getByRole('combobox', { name: 'Plan' }).selectOption({ label: '<b>Friday</b>' });
  await page.getByLabel('Difficulty').selectOption('hard');
  await expect(button(page, 'Start')).toBeDisabled();
  await page.getByLabel('Difficulty').selectOption('medium');
  await button(page, 'Start').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coin Change');
});
