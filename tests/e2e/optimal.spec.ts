import { expect, test } from '../support/browser-test.ts';
import {
  button,
  editor,
  judge,
  openProblem,
  shown,
  STAIRS,
  storeInterview,
  tab,
} from '../support/page.ts';

const RISING = 'increasing-subsequence';

const region = (page, name) => page.getByRole('region', { name });

test('a quadratic solve is called slower, through to Progress, until a faster one', async ({
  page,
}) => {
  await openProblem(page, RISING);
  await judge(page, 'Submit', shown(RISING, 'table'), 'Accepted');
  const growth = region(page, 'Growth');
  await expect(growth).toContainText('Your time grows like n², and n log n is possible.');
  await expect(button(page, 'Hard')).toHaveAttribute('aria-pressed', 'true');
  await expect(growth).toContainText('nums[j] < num');
  await expect(page.locator('.costly-line').first()).toBeVisible();
  await expect(page.getByRole('row', { name: /^Least tails O\(n log n\) time/ })).toBeVisible();
  await expect(page.locator('.lucide-trophy')).toHaveCount(0);
  await expect(button(page, 'Show the faster code')).toHaveCount(0);
  await button(page, 'Show a hint for a faster solution').click();
  await button(page, 'Show the faster code').click();
  await expect(page.getByLabel('Compare with')).toHaveValue('tails');

  await page.goto('#/progress');
  await expect(region(page, 'Right but slower')).toContainText('O(n²), and O(n log n) is possible');
  await region(page, 'Right but slower').getByRole('link').click();
  await expect(page.getByText('Solved, but slower')).toBeVisible();
  await judge(page, 'Submit', shown(RISING, 'tails'), 'Accepted');
  await expect(growth).toContainText('n log n, which is the best known');
  await expect(button(page, 'Easy')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.lucide-trophy')).toBeVisible();
  await expect(page.getByText('Solved, but slower')).toHaveCount(0);
});

test('an interview asks for the complexity before it shows the measured one', async ({ page }) => {
  await storeInterview(page, STAIRS.id);
  await expect(editor(page)).toBeVisible();
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  const time = page.getByRole('form', { name: 'Complexity' }).getByLabel('Time');
  await expect(time).toBeFocused();
  await expect(region(page, 'Growth').or(tab(page, 'Editorial'))).toHaveCount(0);

  await page.reload();
  await time.selectOption('log n');
  await button(page, 'Answer').click();
  const summary = page.getByRole('dialog', { name: 'Interview summary' });
  await expect(summary.getByRole('row', { name: 'Time O(log n) O(n)' })).toBeVisible();
  await expect(summary).toContainText('Your time grew faster than you said.');
  await summary.getByRole('link', { name: 'Done' }).click();
  await expect(region(page, 'Past interviews')).toContainText('You said O(log n), measured O(n)');
});
