import { expect, test } from '@playwright/test';
import { frontier } from '../support/command.ts';
import { button, judge, openProblem, tab } from '../support/page.ts';

test('every problem opens, draws its examples, and accepts its shown solution', async ({
  page,
}) => {
  test.setTimeout(900_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));

  for (const { id, title } of frontier(['list', '--json']).json) {
    await test.step(id, async () => {
      await openProblem(page, id);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
      await expect(page.locator('article svg.drawing').first()).toBeVisible();
      await tab(page, 'Editorial').click();
      await button(page, 'Show the editorial').click();
      await page
        .getByRole('article')
        .getByRole('button', { name: /^Copy / })
        .first()
        .click();
      await judge(
        page,
        'Run',
        await page.evaluate(() => navigator.clipboard.readText()),
        'Accepted',
      );
    });
  }
  expect(errors).toEqual([]);
});

test('a problem is found by its commonly known title, which stands beside ours', async ({
  page,
}) => {
  await page.goto('');
  await page.getByRole('searchbox').fill('perfect squares');
  await page.getByRole('link', { name: 'Square Change Perfect Squares' }).click();
  await expect(page.getByRole('article')).toContainText('Square Change Perfect Squares');
});
