import { newProblem } from '../../judge/own/format.ts';
import { expect, test } from '../support/browser-test.ts';
import {
  bring,
  button,
  editor,
  judge,
  openProblem,
  shown,
  showReason,
  STAIRS,
  status,
} from '../support/page.ts';

const RIGHT = shown('two-sum', 'hash-map');
const findings = (page) => page.getByRole('region', { name: 'Findings' });

test('from a wrong answer, through each step, to an applied repair and Accepted', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openProblem(page, 'two-sum');
  await judge(page, 'Submit', RIGHT.replace('i = 0', 'i = 1'), 'Wrong Answer');
  await expect(button(page, 'Show the line')).toBeInViewport({ ratio: 1, timeout: 60_000 });
  await expect(findings(page)).not.toContainText('Line 3');

  await button(page, 'Show the line').click();
  await expect(findings(page)).toContainText('Line 3');
  await expect(page.locator('.suspect-line')).toHaveCount(1);
  await button(page, 'Show the reason').click();
  await expect(findings(page)).toContainText('pass once a constant is changed on line 3');
  await expect(findings(page)).not.toContainText('i = 0');
  await button(page, 'Show the repair').click();
  await expect(findings(page).locator('ins')).toContainText('let i = 0');

  for (const width of [390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(findings(page).locator('ins')).toBeVisible();
  }

  await button(page, 'Apply').click();
  await expect(editor(page)).toContainText('i = 0');
  await expect(page.locator('.suspect-line')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(editor(page)).toContainText('i = 1');
  await button(page, 'Apply').click();
  await button(page, 'Submit').click();
  await expect(status(page)).toContainText('Accepted');
  await expect(page.getByText(/1 hint/)).toBeVisible();
  await button(page, 'Undo').click();
  await expect(editor(page)).toContainText('i = 1');
  await expect(button(page, 'Undo')).toHaveCount(0);
});

test('from two bugs, through a partial repair, to Accepted', async ({ page }) => {
  const fare = (stops) => (stops < 50 ? 2 * stops : 77);
  const tests = [3, 4, 5, 6, 7, 8, 9, 60, 70].map((n) => ({
    group: 'secret',
    input: `${n}\n`,
    output: `${fare(n)}\n`,
  }));
  const printing = (value) => `const n = +readline();\nprint(${value});`;
  await bring(page, newProblem('fare', { title: 'Fare', tests }));
  await judge(page, 'Submit', printing('n - n'), 'Wrong Answer');
  await button(page, 'Show the line').click();
  await button(page, 'Show the reason').click();
  await expect(findings(page)).toContainText(/fixes 7 of 9 failing cases.* still fails on +[67]0/);
  await button(page, 'Show the partial repair').click();
  await button(page, 'Apply and go on').click();
  await expect(editor(page)).toContainText('n + n');
  await expect(page.getByRole('button', { name: /^What still fails.*Wrong Answer/ })).toBeVisible();
  await expect(button(page, 'Undo')).toBeVisible();

  await showReason(page);
  await expect(findings(page)).toContainText('it is right on 7 of 9');
  await expect(findings(page)).toContainText('Solve the failing case by hand');
  await expect(button(page, 'Show a hint')).toHaveCount(0);
  await judge(page, 'Submit', printing('n < 50 ? n + n : 77'), 'Accepted');
  await expect(button(page, 'Undo')).toHaveCount(0);
});

test('a wrong approach is called one, and the next hint counts', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', 'const climbStairs = (n) => n;', 'Wrong Answer');
  await showReason(page);
  await expect(findings(page)).toContainText(/the approach itself may be wrong.* Take +n = 4/);
  await button(page, 'Show a hint').click();
  await expect(button(page, 'Show the next hint')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Show hint 2 of/ })).toBeVisible();
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await expect(page.getByText(/2 hints/)).toBeVisible();
});

test('the search can be stopped, and a new Run does not wait for it', async ({ page }) => {
  await openProblem(page, 'two-sum');
  await judge(
    page,
    'Run',
    'function twoSum(nums, target) {\n  for (const n of nums) if (n > target) return [n, 0];\n}',
    'Wrong Answer',
  );
  await button(page, 'Stop looking').click();
  await button(page, 'Look for the bug').click();
  await judge(page, 'Run', RIGHT, 'Accepted');
  await expect(findings(page)).toHaveCount(0);
});

test('the replay draws what the program has queued on the problem’s picture', async ({ page }) => {
  await openProblem(page, 'open-the-lock');
  await judge(page, 'Run', shown('open-the-lock'), 'Accepted');
  await button(page, 'Case 2')
    .or(page.getByRole('button', { name: /^Example 2/ }))
    .click();
  await button(page.getByRole('tabpanel', { name: 'Result' }), 'Replay').click();
  await page.getByRole('dialog').getByRole('slider').press('End');
  await expect(page.getByRole('figure', { name: 'What your code has queued' })).toContainText(
    /\d+ states queued so far/,
  );
});

test('a fault in the search is shown, and the verdict stands', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request, ...rest) {
      const sent = request.name === 'findBugs' ? { ...request, args: [] } : request;
      postMessage.call(this, sent, ...rest);
    };
  });
  await judge(page, 'Submit', STAIRS.wrong, 'Wrong Answer');
  await expect(findings(page)).toContainText('The judge failed while looking for the bug');
  await expect(findings(page)).not.toContainText('was found');
  await expect(button(page, 'Look for the bug')).toBeVisible();
});
