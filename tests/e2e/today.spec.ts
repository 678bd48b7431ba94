import { expect, test } from '../support/browser-test.ts';
import { button, editor, judge, openProblem, paste, setDate, STAIRS } from '../support/page.ts';

const link = (scope, name) => scope.getByRole('link', { name });
const region = (page, name) => page.getByRole('region', { name });
const heading = (page) => page.getByRole('heading', { level: 1 });

test('a first visit asks for a goal and a language, and then gives the day’s share', async ({
  page,
}) => {
  await setDate(page, '2026-05-10T12:00');
  await page.goto('');
  await page.getByLabel('The search course').check();
  await page.getByLabel('Finish by').fill('2026-05-29');
  await page.getByLabel('Python').check();
  await button(page, 'Start').click();
  await expect(region(page, 'Your goal')).toContainText('2 a day: 40 left in 20 days.');
  await page.reload();
  await expect(region(page, 'From your plan').getByRole('listitem')).toHaveCount(2);

  await link(page, 'See the full list').click();
  await page.getByRole('searchbox').fill('leetcode 752');
  await expect(page.getByRole('listitem')).toHaveText(/Open the Lock.*medium/is);
  await expect(page.getByRole('listitem').locator('.tag')).toHaveCount(0);
  await button(page, 'Settings').click();
  await page.getByLabel('Hide difficulty').check();
  await button(page, 'Close').click();
  await expect(page.locator('main')).not.toContainText(/medium/i);
  await page.getByRole('searchbox').fill('leetcode 9999');
  await link(page, 'Add this problem').click();
  await expect(heading(page)).toHaveText('Add a problem');
  await link(page, 'Today').click();
  await region(page, 'From your plan').getByRole('listitem').first().click();
  await expect(page.getByLabel('Language')).toHaveValue('py');
});

test('someone who has work is not greeted as new', async ({ page }) => {
  await page.goto('');
  await link(page, 'Choose your folder').click();
  await expect(page.getByRole('heading', { name: 'Your data' })).toBeInViewport();
  await openProblem(page, STAIRS.id);
  await paste(page, '// begun');
  await link(page, 'Today').click();
  await expect(region(page, 'In progress')).toContainText('Climbing Stairs');
});

test('a list of one’s own is stepped through, and its problem comes back when due', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('#/plans');
  await button(page, 'New list').click();
  for (const name of ['Climbing Stairs', 'Open the Lock'])
    await page.getByRole('checkbox', { name }).check();
  await button(page, 'Done').click();
  await link(page, 'Start Climbing Stairs').click();
  const place = page.getByRole('navigation', { name: 'Place in the plan' });
  await expect(place).toContainText('My list, 1 of 2');
  await expect(link(place, 'Next: Open the Lock')).toBeVisible();
  const tags = page.getByRole('article').locator('.tag');
  await expect(tags).toHaveCount(0);

  await judge(page, 'Run', STAIRS.right, 'Accepted');
  await expect(page.getByText(/This case used .* of the limit/)).toBeInViewport({ ratio: 1 });
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await expect(page.getByRole('table', { name: /^Cost beside/ })).toBeVisible();
  for (const answer of [region(page, 'Growth'), page.getByText('as much gas as')])
    await expect(answer).toBeInViewport({ ratio: 1 });
  await expect(link(page, 'Next problem')).toHaveAttribute('href', '#/problems/open-the-lock');
  await expect(tags.first()).toBeVisible();
  await expect(place).toContainText(/Review due in \d+ days/);

  await setDate(page, Date.now() + 60 * 86_400_000);
  await page.goto('#/');
  await page.reload();
  await expect(region(page, 'From your plan')).toContainText(/Next in My list.*Open the Lock/s);
  await link(region(page, 'Due for review'), 'Climbing Stairs').click();
  await expect(editor(page)).toContainText('@param');
});

test('a date can be typed over, a digit at a time', async ({ page }) => {
  await setDate(page, '2026-05-10T12:00');
  await page.goto('#/plans');
  const date = page.getByLabel('Finish by');
  await date.fill('2026-11-20');
  await date.blur();
  await date.focus();
  await page.keyboard.type('05');
  await expect(date).toHaveValue('2026-05-20');
  await page.keyboard.type('092027');
  await page.reload();
  await expect(date).toHaveValue('2027-05-09');
  await button(page, 'Remove the date').click();
  await expect(date).toHaveValue('');
});
