import { expect, test } from '../support/browser-test.ts';
import { COMPANION, LARGEST } from '../support/packages.ts';
import {
  button,
  editor,
  endSession,
  holdJudge,
  inStore,
  judge,
  paste,
  setDate,
  STAIRS,
  status,
  tab,
  value,
} from '../support/page.ts';
import { serveAsCommand } from '../support/site.ts';

const ROUND = [
  { name: 'A. Twice', tests: [{ input: '21\n', output: '42\n' }] },
  { name: 'B. Largest', tests: [...COMPANION.tests, { input: '2\n-7 -4\n', output: '-4\n' }] },
  { name: 'C. Thrice', tests: [{ input: '5\n', output: '15\n' }] },
];

const region = (page, name) => page.getByRole('region', { name, exact: true });

async function turnTo(page, letter, title) {
  await tab(page, `${letter}: `).click();
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await expect(editor(page)).toBeVisible();
}

test('from a Companion contest, through the clock, to the debrief', async ({ page, context }) => {
  const site = await serveAsCommand();
  await page.goto(`${site.url}#/contest`);
  await expect(button(page, 'Start the contest')).toBeVisible();
  for (const problem of ROUND)
    await fetch(site.url, {
      method: 'POST',
      body: JSON.stringify({ ...COMPANION, ...problem, batch: { id: 'round', size: 3 } }),
      headers: { 'Content-Type': 'application/json' },
    });
  await expect(page.getByRole('checkbox', { name: 'C C. Thrice' })).toBeChecked();
  await page.getByLabel('minutes').fill('301');
  await expect(button(page, 'Start the contest')).toBeDisabled();
  await page.getByLabel('minutes').fill('90');
  await button(page, 'Start the contest').click();
  await expect(page.getByRole('timer')).toContainText(/^1:(30:00|2\d:\d\d) left/);

  await judge(page, 'Submit', 'print(readline());', 'Wrong Answer');
  await turnTo(page, 'B', 'B. Largest');
  await judge(page, 'Submit', LARGEST.wrong, 'Wrong Answer on case 2');
  const result = page.getByRole('tabpanel', { name: 'Result' });
  await expect(result).toContainText('wait for the debrief');
  await expect(result).not.toContainText('-7');
  await expect(button(page, 'Show tags')).toHaveCount(0);

  // A second tab has the same clock, and no way round to the problem's own page.
  const second = await context.newPage();
  await second.goto(`${site.url}#/problems`);
  await second.getByRole('link', { name: 'B. Largest' }).click();
  await expect(second.getByText('This problem is in your running contest')).toBeVisible();
  await expect(second.getByRole('link', { name: /^Contest running,\s*1:2/ })).toBeVisible();
  await second.close();

  // Half an hour on, a submission that a reload interrupts is judged while another problem is open.
  await setDate(page, Date.now() + 30 * 60_000);
  await page.reload();
  await expect(page.getByRole('timer')).toContainText(/^(1:00:00|5\d:\d\d) left/);
  await expect(editor(page)).toContainText('let best = 0');
  await turnTo(page, 'A', 'A. Twice');
  await paste(page, 'print(2 * readline());');
  await expect(editor(page)).toContainText('2 * readline');
  await holdJudge(page);
  await button(page, 'Submit').click();
  await expect(status(page)).toContainText('Judging');
  await tab(page, 'B: ').click();
  await expect(tab(page, 'B: ')).toHaveAttribute('aria-selected', 'true');
  await page.reload();
  await expect(tab(page, 'A: A. Twice, samples passed, 1 rejected submit')).toBeVisible();
  await expect(region(page, 'Contest')).toContainText(/1 of 3 solved, penalty 5\d/);

  await setDate(page, Date.now() + 91 * 60_000);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Debrief: Round 1' })).toBeVisible();
  await expect(region(page, 'Timeline').getByRole('img', { name: /^[AB] at / })).toHaveCount(3);
  await expect(region(page, 'Time and penalties')).toContainText(/3\d \+ 1 × 20 =\s+5\d/);
  await expect(region(page, 'Time and penalties')).toContainText('You never opened C.');
  const failed = region(page, 'Failed submits').getByRole('article').last();
  await expect(value(failed, 'Input')).toHaveText(/^2\s-7 -4\s*$/);
  await expect(value(failed, 'Actual')).toHaveText('0');

  await expect(region(page, 'To upsolve').getByRole('link')).toHaveCount(2);
  await page.getByRole('link', { name: 'Upsolve B. Largest' }).click();
  await expect(editor(page)).toContainText('let best = 0');
  await judge(page, 'Submit', LARGEST.brute, 'Samples passed');
  await page.getByRole('link', { name: 'Today' }).click();
  await expect(region(page, 'To upsolve').getByRole('link')).toHaveText(/C\. Thrice/);
  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(region(page, 'Past contests')).toContainText(/Round 1.*1 of 3 solved/s);
  site.close();
});

test('a failed submit’s result follows a solve in another tab', async ({ page, context }) => {
  await page.goto('#/contest');
  await button(page, 'Choose').click();
  await page.getByLabel('From', { exact: true }).selectOption({ label: 'Blind 75' });
  await page.getByRole('checkbox', { name: 'Climbing Stairs' }).check();
  await page.getByRole('checkbox', { name: 'Two Sum' }).check();
  await button(page, 'Start the contest').click();
  await judge(page, 'Submit', STAIRS.wrong, 'Wrong Answer');
  await expect(page.getByText('A is not solved yet')).toBeVisible();

  const second = await context.newPage();
  await second.goto('#/contest');
  await expect(editor(second)).toContainText('=> -1');
  await judge(second, 'Submit', STAIRS.right, 'Accepted');
  await expect(region(second, 'Growth')).toHaveCount(0);
  await second.close();
  await expect(page.getByText('A is solved by a later submit')).toBeVisible();

  // The solve is measured only once the contest is over, though its tab has gone.
  const measured = async () =>
    (await inStore(page, 'submissions', 'getAll')).flatMap(({ growth }) => growth?.time ?? []);
  expect(await measured()).toEqual([]);
  await endSession(page, 'End the contest');
  await expect.poll(measured).toEqual(['n']);
});
