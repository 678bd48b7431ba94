import { expect, test } from '../support/browser-test.ts';
import {
  button,
  judge,
  openProblem,
  paste,
  shown,
  showReason,
  status,
  tab,
  value,
} from '../support/page.ts';

const LOCK = shown('open-the-lock');

test('from a wrong answer to its cause and a saved case', async ({ page }) => {
  await openProblem(page, 'open-the-lock');
  await judge(page, 'Submit', LOCK.replace('[1, 9]', '[1]'), 'Wrong Answer');
  await expect(button(page, 'Smallest failing input')).toHaveAttribute('aria-pressed', 'true');
  await expect(value(page, 'Input')).toHaveText('deadends = ["0001"] target = "0002"');
  await expect(page.getByText('You returned 12. Here is a legal path of 4 turns.')).toBeVisible();
  await button(page, 'Original case').click();
  await expect(value(page, 'Input')).toContainText('"0202"');
  await button(page, 'Smallest failing input').click();

  await expect(page.getByRole('button', { name: /^Show the/ })).toBeVisible();
  await expect(page.getByText('Each wheel turns down')).toHaveCount(0);
  await showReason(page);
  await expect(page.getByText('Each wheel turns down')).toBeVisible();

  await button(page, 'Keep as my case').click();
  await page.reload();
  await button(page, 'Case 1').click();
  await expect(page.getByRole('textbox', { name: /^Input/ })).toHaveValue(/\["0001"\]/);
  await tab(page, 'Submissions').click();
  await page.getByRole('button', { name: /^Wrong Answer/ }).click();
  await button(page, 'Show result').click();
  await expect(page.getByRole('button', { name: /^Show the/ })).toBeVisible();
});

test('from Accepted to the comparison, the diff and more testing', async ({ page }) => {
  await openProblem(page, 'open-the-lock');
  await judge(page, 'Submit', LOCK, 'Accepted');
  await expect(
    page.getByText('1× as much gas as the reference solution, “Plain BFS”'),
  ).toBeVisible();
  await judge(page, 'Submit', shown('open-the-lock', 'bidirectional'), 'Accepted');
  await expect(page.getByText(/\d+% better than your last/)).toBeVisible();
  await expect(page.getByText('A new personal best')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Next problem' })).toHaveAttribute(
    'href',
    '#/problems/water-jugs',
  );
  await expect(page.getByRole('row', { name: /^Bidirectional BFS .* 1×$/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Gas against the size/ })).toBeVisible();

  await button(page, 'Compare code').click();
  await expect(page.locator('dialog .line-insert').first()).toBeVisible();
  await page.getByLabel('Compare with').selectOption('bidirectional');
  await expect(page.locator('dialog .line-insert')).toHaveCount(0);
  await button(page, 'Close').click();

  await button(page, 'Keep testing').click();
  await expect(page.getByText(/^[1-9]\d+ fresh cases passed/)).toBeVisible();
  await expect(page.getByText(/From seed \d+/)).toBeVisible();
  await button(page, 'Stop').click();
  await expect(status(page)).toContainText('fresh cases passed');
});

test('a time-out is explained, and the explanation can be stopped', async ({ page }) => {
  await openProblem(page, 'open-the-lock');
  await judge(
    page,
    'Submit',
    LOCK.replace('let level', "if (target === '0202') for (;;);\nlet level"),
    'Time Limit',
  );
  await expect(page.getByText(/Of \d+ smaller cases tried, \d+ were right/)).toBeVisible();
  await expect(page.getByText('Your cost jumps')).toBeVisible();

  await judge(
    page,
    'Submit',
    'function openLock() { for (let i = 0; i < 1e7; i++); return 99; }',
    'Wrong Answer',
  );
  await button(page, 'Stop').click();
  await expect(status(page)).toContainText('Wrong Answer');
  await expect(button(page, 'Explain')).toBeVisible();
});

test('the replay names a syntax error’s line, and steps a self-test that throws', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await openProblem(page, 'open-the-lock');
  await paste(page, 'function openLock() {\nlet a = ;\n}');
  await button(page, 'Replay').first().click();
  await expect(dialog).toContainText('Line 2: SyntaxError');
  await button(dialog, 'Close').click();

  await paste(page, 'function openLock(dead) {\nreturn [\ndead.length];\n}\nopenLock(null);');
  await button(page, 'Replay').first().click();
  await expect(dialog).toContainText('Your top-level code throws on line 3');
  await expect(dialog).toContainText('About to throw on line 3');
  await expect(dialog).toContainText('dead = null');
});
