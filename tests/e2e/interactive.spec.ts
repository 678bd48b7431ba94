import { showGas } from '../../judge/base/text.ts';
import { expect, test } from '../support/browser-test.ts';
import { frontier } from '../support/command.ts';
import { button, inStore, judge, openProblem, shown, value } from '../support/page.ts';

const ID = 'guess-the-number';

test('a dialogue is shown with the line that broke the rules, and a right program has Node’s gas', async ({
  page,
}) => {
  const right = shown(ID, 'binary-search');
  const dialogue = page.getByRole('region', { name: 'Dialogue' });
  const result = page.getByRole('tabpanel', { name: 'Result' });
  await openProblem(page, ID);
  await expect(value(page, 'The judge’s secret')).toHaveText('12');
  await expect(button(page.getByRole('tabpanel', { name: 'Cases' }), 'Replay')).toBeVisible();
  await expect(value(page, 'Expected')).toHaveCount(0);
  await expect(page.getByLabel('File').locator('option')).toHaveText(['Solution', 'Generator']);

  await judge(page, 'Run', 'readline();', 'Wrong Answer');
  await expect(button(result, 'Smallest failing input')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Findings' })).toHaveCount(0);

  await judge(page, 'Submit', right.replace('low < high', 'low <= high'), 'on case 1 of');
  await expect(page.getByText('This is question 31, and only 30 are allowed.')).toBeVisible();
  await expect(dialogue).toContainText('30 questions');
  await expect(dialogue.getByRole('listitem').last()).toContainText(/You\s+\? \d+\s+Rejected/);
  await expect(value(page, 'The judge’s secret')).toHaveText(/^\d+/);
  await expect(button(result, 'Smallest failing input')).toBeVisible();
  await button(result, 'Replay').click();
  await expect(page.getByRole('dialog')).toContainText('The run fails after 30 questions. This is');
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await judge(page, 'Submit', right, 'Accepted');
  await expect.poll(() => inStore(page, 'submissions', 'count')).toBe(2);
  const [, accepted] = await inStore(page, 'submissions', 'getAll');
  expect(accepted.gas).toBe(frontier(['submit', ID, '-', '--json'], right).json.gas);

  // Every secret takes 29 or 30 questions. The stored costs are folded, and their largest is a sum of hundreds.
  const { heaviest, total } = (await inStore(page, 'submissionDetails', 'get', accepted.id)).report;
  expect(heaviest).toBeGreaterThan(accepted.gas / total);
  expect(heaviest).toBeLessThan((1.2 * accepted.gas) / total);
  await expect(result).toContainText(`Your most expensive case used ${showGas(heaviest)} gas`);
});
