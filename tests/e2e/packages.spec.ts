import { expect, test } from '../support/browser-test.ts';
import { zipOf } from '../support/packages.ts';
import { judge } from '../support/page.ts';

test('a package’s LaTeX is drawn, its groups are listed, and a failure names its own', async ({
  page,
}) => {
  const buffer = await zipOf({
    'problem.yaml': 'name: Echo',
    'problem_statement/problem.tex': String.raw`\begin{tabular}{l} Limit \\ $|a_i| < 9$ \end{tabular}`,
    'data/secret/easy/1.in': '1\n',
    'data/secret/easy/1.ans': '1\n',
    'data/secret/hard/1.in': '2\n',
    'data/secret/hard/1.ans': '2\n',
  });
  await page.goto('#/new');
  await page
    .locator('input[type=file][multiple]')
    .setInputFiles({ name: 'echo.zip', mimeType: 'application/zip', buffer });
  const article = page.getByRole('article');
  await expect(article.locator('td math')).toContainText('∣ai∣<9');
  await expect(article.getByRole('row', { name: 'secret/hard 1' })).toBeVisible();
  await judge(page, 'Submit', 'print(1)', 'Wrong Answer');
  await expect(page.getByText('This case is in the group secret/hard.')).toBeVisible();
});
