import { expect, test } from '../support/browser-test.ts';
import { COMPANION, LARGEST } from '../support/packages.ts';
import {
  bring,
  button,
  holdJudge,
  inStore,
  judge,
  openProblem,
  paste,
  STAIRS,
  status,
  value,
} from '../support/page.ts';
import { serveAsCommand } from '../support/site.ts';

test('a mismatch with a sample shows the whole run, and is allowed in one click', async ({
  page,
}) => {
  await bring(page, {
    ...COMPANION,
    tests: [
      { input: '6\n', output: '2 3\n' },
      { input: '15\n', output: '3 5\n' },
    ],
  });
  await judge(page, 'Submit', 'print(readline() == 6 ? "3 2" : "1 15")', 'Wrong Answer');
  await expect(status(page)).toContainText('0 of 2');
  await expect(button(page, 'My answer is wrong: look for the bug')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Findings' })).toHaveCount(0);
  await button(page, 'Allow any order within lines').click();
  await expect(status(page)).toContainText('1 of 2');
  await button(page, 'This is right too').click();
  await expect(status(page)).toContainText('Samples passed');

  await judge(page, 'Submit', 'console.error("thinking"); print(1, 6)', 'Not judged');
  await expect(value(page, 'Actual')).toHaveText(/^1 6/);
  await expect(value(page, 'Console')).toContainText('thinking');
  await expect(button(page.getByRole('tabpanel', { name: 'Result' }), 'Replay')).toBeVisible();
  expect(await inStore(page, 'submissions', 'count')).toBe(1);
});

test('passing the samples is not solving, and a failure that Stress found stays until it passes', async ({
  page,
}) => {
  await bring(page, COMPANION);
  await judge(page, 'Submit', LARGEST.wrong, 'Samples passed');
  await expect(page.getByText('does not count as solving')).toBeVisible();
  await expect(page.getByText(/personal best|Next review/)).toHaveCount(0);
  for (const source of [LARGEST.brute, LARGEST.generator]) {
    await button(page, 'Stress').click();
    await paste(page, source);
  }
  await button(page, 'Stress').click();
  await expect(status(page)).toContainText('Wrong Answer');
  await expect(button(page, 'Stop')).toHaveCount(0);

  await page.goto('#/problems');
  await page.reload();
  await page.getByRole('link', { name: /^Attempted B\. Largest.*Stress found a failure/ }).click();
  await expect(page.getByText('Stress found a case')).toBeVisible();
  await button(page, 'Submit').click();
  await expect(page.getByText('Nothing was submitted')).toBeVisible();
  await judge(page, 'Submit', LARGEST.brute, 'Samples passed');
  await expect(page.getByText('Stress found a case')).toHaveCount(0);
  expect(await inStore(page, 'reviews', 'count')).toBe(0);
});

test('a bad post discards neither a good one nor the text being pasted', async ({ page }) => {
  const site = await serveAsCommand();
  await page.route('**/companion', (route) => route.abort());
  await page.goto(`${site.url}#/new`);
  await page.getByRole('textbox').first().fill('Half a statement');
  for (const problem of [{ name: 'Broken', tests: [7] }, COMPANION])
    await fetch(site.url, {
      method: 'POST',
      body: JSON.stringify(problem),
      headers: { 'Content-Type': 'application/json' },
    });
  await page.unroute('**/companion');
  await expect(page.getByText(/Added B\. Largest\. Broken was not added/)).toBeVisible();
  await expect(page.getByRole('textbox').first()).toHaveValue('Half a statement');
  site.close();
});

test('a double press submits once, and Run says what it waits for', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await paste(page, STAIRS.right);
  const release = await holdJudge(page);
  await page.keyboard.press('ControlOrMeta+Enter');
  await page.keyboard.press('ControlOrMeta+Enter');
  await button(page, 'Run').click();
  await expect(page.getByText('earlier submission is still being judged')).toBeVisible();
  await button(page, 'Submit').click();
  await release();
  await expect(page.getByText('as much gas as')).toBeVisible();
  expect(await inStore(page, 'submissions', 'count')).toBe(1);
});

test('gas is compared only within a language', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await page.getByLabel('Language').selectOption('py');
  await paste(
    page,
    'def climbStairs(n, a=1, b=1): return climbStairs(n - 1, b, a + b) if n else a',
  );
  await button(page, 'Submit').click();
  await expect(page.getByText('Your first personal best in Python')).toBeVisible();
  await expect(page.getByText('your last')).toHaveCount(0);
  await page.goto('#/progress');
  await expect(page.getByText(/^Best \S+ gas in \w+$/)).toHaveCount(2);
});

test('a fault of the explainer is shown, and the verdict stands', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      postMessage.call(
        this,
        message?.name === 'explain' ? { ...message, args: [] } : message,
        ...rest,
      );
    };
  });
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.wrong, 'Wrong Answer');
  await expect(
    page.getByRole('alert').filter({ hasText: 'The explanation could not be finished' }),
  ).toBeVisible();
});
