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

const GENES = shown('gene-mutation');

test('from a wrong answer to its cause and a saved case', async ({ page }) => {
  await openProblem(page, 'gene-mutation');
  await judge(page, 'Submit', GENES.replace('of bank', 'of [...bank, endGene]'), 'Wrong Answer');
  await expect(button(page, 'Smallest failing input')).toHaveAttribute('aria-pressed', 'true');
  await expect(value(page, 'Input')).toHaveText(
    'startGene = "CAGCAGAT" endGene = "CAGCAGCT" bank = []',
  );
  await expect(page.getByText('You returned 1. No path exists')).toBeVisible();
  await button(page, 'Original case').click();
  await expect(value(page, 'Input')).toContainText('"CAGCAGTT"');
  await button(page, 'Smallest failing input').click();

  await expect(page.getByRole('button', { name: /^Show the/ })).toBeVisible();
  await expect(page.getByText('The last edit must be safe too')).toHaveCount(0);
  await showReason(page);
  await expect(page.getByText('The last edit must be safe too')).toBeVisible();

  await button(page, 'Keep as my case').click();
  await page.reload();
  await button(page, 'Case 1').click();
  await expect(page.getByRole('textbox', { name: /^Input/ })).toHaveValue(/"CAGCAGAT"/);
  await tab(page, 'Submissions').click();
  await page.getByRole('button', { name: /^Wrong Answer/ }).click();
  await button(page, 'Show result').click();
  await expect(page.getByRole('button', { name: /^Show the/ })).toBeVisible();
});

test('from Accepted to the comparison, the diff and more testing', async ({ page }) => {
  await openProblem(page, 'one-bits');
  await judge(page, 'Submit', shown('one-bits', 'brute-force'), 'Accepted');
  await judge(page, 'Submit', shown('one-bits', 'clear-lowest'), 'Accepted');
  await expect(
    page.getByText('1× as much gas as the reference solution, “Clear the lowest 1”'),
  ).toBeVisible();
  await expect(page.getByText(/\d+% better than your last/)).toBeVisible();
  await expect(page.getByText('A new personal best')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Next problem' })).toHaveAttribute(
    'href',
    '#/problems/counting-bits',
  );
  await expect(page.getByRole('row', { name: /^Clear the lowest 1 .* 1×$/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Gas against the size/ })).toBeVisible();

  await button(page, 'Compare code').click();
  await page.getByLabel('Compare with').selectOption('brute-force');
  await expect(page.locator('dialog .line-insert').first()).toBeVisible();
  await page.getByLabel('Compare with').selectOption('clear-lowest');
  await expect(page.locator('dialog .line-insert')).toHaveCount(0);
  await button(page, 'Close').click();

  await button(page, 'Keep testing').click();
  await expect(page.getByText(/^[1-9][\d,]+ fresh cases passed/)).toBeVisible();
  await expect(page.getByText(/From seed \d+/)).toBeVisible();
  await button(page, 'Stop').click();
  await expect(status(page)).toContainText('fresh cases passed');
});

test('a time-out is explained, and the explanation can be stopped', async ({ page }) => {
  await openProblem(page, 'gene-mutation');
  await judge(
    page,
    'Submit',
    GENES.replace('const seen', "while (endGene === 'TTTTTTGG');\nconst seen"),
    'Time Limit',
  );
  await expect(page.getByText(/Of \d+ smaller cases tried, \d+ were right/)).toBeVisible();
  await expect(page.getByText('Your cost jumps')).toBeVisible();

  await judge(
    page,
    'Submit',
    'function minMutation() { for (let i = 0; i < 1e7; i++); return 99; }',
    'Wrong Answer',
  );
  await button(page, 'Stop').click();
  await expect(status(page)).toContainText('Wrong Answer');
  await expect(button(page, 'Explain')).toBeVisible();
});

test('the reason for a verdict is in view at 1280×800', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const id of ['open-the-lock', 'visit-all-nodes']) {
    await openProblem(page, id);
    await judge(page, 'Submit', shown(id).replace(/(steps|turns) = 0/, '$1 = 1'), 'Wrong Answer');
    await expect(page.getByRole('button', { name: /^Show the/ })).toBeInViewport({ ratio: 1 });
    for (const name of ['Input', 'Actual', 'Why']) {
      await expect(page.getByRole('group', { name, exact: true }).last()).toBeInViewport({
        ratio: 1,
      });
    }
  }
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
  await expect(dialog).toContainText('Your top-level code fails on line 3');
  await expect(dialog).toContainText('About to fail on line 3');
  await expect(dialog).toContainText('dead = null');
});
