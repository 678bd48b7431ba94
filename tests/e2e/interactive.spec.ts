import { expect, test } from '../support/browser-test.ts';
import { frontier } from '../support/command.ts';
import { inStore, judge, openProblem, shown, value } from '../support/page.ts';

const ID = 'guess-the-number';

test('a dialogue is shown with the line that broke the rules, and a right program has Node’s gas', async ({
  page,
}) => {
  const right = shown(ID, 'binary-search');
  const dialogue = page.getByRole('region', { name: 'Dialogue' });
  await openProblem(page, ID);
  await judge(page, 'Submit', right.replace('low < high', 'low <= high'), 'Wrong Answer');
  await expect(page.getByText('This is question 31, and only 30 are allowed.')).toBeVisible();
  await expect(dialogue).toContainText('30 questions');
  await expect(dialogue.getByRole('listitem').last()).toContainText(/You\s+\? \d+\s+Rejected/);
  await expect(value(page, 'The judge’s secret')).toHaveText(/^\d+/);

  await judge(page, 'Submit', right, 'Accepted');
  await expect.poll(() => inStore(page, 'submissions', 'count')).toBe(2);
  const [, accepted] = await inStore(page, 'submissions', 'getAll');
  expect(accepted.gas).toBe(frontier(['submit', ID, '-', '--json'], right).json.gas);
});
