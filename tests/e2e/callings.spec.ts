import { expect, test } from '../support/browser-test.ts';
import {
  button,
  judge,
  openProblem,
  shown,
  showReason,
  STAIRS,
  status,
  tab,
  value,
} from '../support/page.ts';

const why = (page) => page.getByRole('group', { name: 'Why' });

test('any valid answer: a wrong one is told the rule that it breaks', async ({ page }) => {
  await openProblem(page, 'two-sum');
  await expect(page.getByText('nums[1] + nums[3] is 3 + 6 = 9.').first()).toBeVisible();
  await expect(button(page, 'Visualise')).toHaveCount(0);

  const right = shown('two-sum', 'brute-force');
  await judge(page, 'Run', right.replace('[i, j]', '[j, i]'), 'Accepted');
  await judge(page, 'Submit', right.replace('i + 1', 'i'), 'Wrong Answer');
  await expect(value(page, 'Input')).toHaveText('nums = [0,0]\ntarget = 0');
  await expect(page.getByText('Index 0 is used twice')).toBeVisible();
  await expect(why(page)).toContainText('The pair [0,1] works');
});

test('nodes: a cycle is reported, and the replay shows the links', async ({ page }) => {
  await openProblem(page, 'reverse-list');
  const source = shown('reverse-list', 'recursive').replace('head.next = null;', '');
  await judge(page, 'Submit', source, 'Wrong Answer');
  await expect(value(page, 'Actual')).toHaveText('[0, 0], which then loops back to index 0');

  await button(page, 'Replay').last().click();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'head' })).toHaveText(
    /0\s*0\s*null/,
  );
});

test('a class: its first wrong call is named, and a right one is compared with those that pass', async ({
  page,
}) => {
  await openProblem(page, 'min-stack');
  const right = shown('min-stack', 'two-stacks');
  await judge(page, 'Submit', right.replace('val <= this', 'val < this'), 'Wrong Answer');
  await expect(why(page)).toContainText(/Call \d, getMin\(\), returned/);
  await showReason(page);
  await expect(page.getByText('one copy is popped, you lose both')).toBeVisible();

  await judge(page, 'Submit', right, 'Accepted');
  const costs = page.getByRole('table', { name: 'Cost beside the editorial’s solutions' });
  await expect(costs).toContainText('Each item with the least so far');
  await button(page, 'Keep testing').click();
  await expect(status(page)).toContainText('Testing fresh cases');
  await button(page, 'Stop').click();

  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await expect(costs).toBeVisible();
  await expect(costs).not.toContainText('Brute force');
  await tab(page, 'Editorial').click();
  await expect(page.getByText('Too slow to pass')).toBeVisible();
});
