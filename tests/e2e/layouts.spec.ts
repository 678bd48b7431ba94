import { expect, test } from '../support/browser-test.ts';
import { GAPS } from '../support/layouts.ts';
import { button, editor, judge, paste, status, value } from '../support/page.ts';

test('from a pasted statement, through its layout, to a reduced Stress failure', async ({
  page,
}) => {
  await page.goto('#/new');
  await page.getByLabel('Copied from').fill(GAPS.statement);
  await button(page, 'Read it').click();
  await expect(page.getByLabel('Layout of the input')).toHaveValue('t / t × (n / x[n])');
  await expect(value(page, 'A generated input')).toBeVisible();
  await button(page, 'Save and open').click();
  await judge(page, 'Submit', GAPS.wrong, 'Samples passed');

  await button(page, 'Run the largest input').click();
  await expect(page.getByText('It fits the time and memory here.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Random values' })).toContainText('n = 3,000');
  await button(page, 'Generated inputs').click();
  await expect(value(page, 'Input 6')).toBeVisible();
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await button(page, 'Stress').click();
  await expect(page.getByLabel('File')).toHaveValue('brute');
  await expect(editor(page)).not.toContainText('Math.max');
  // Its language is not the solution's, whose draft in TypeScript is empty.
  await page.getByLabel('Language').selectOption('ts');
  await paste(page, GAPS.right);
  await expect(editor(page)).toContainText('a - b');
  await button(page, 'Stress').click();
  await expect(status(page)).toContainText('Wrong Answer');
  await expect(value(page, 'Input')).toHaveText(/^1\s2\s(2 10|10 2)\s*$/);

  await expect(page.getByText('That answer is for test 1.')).toBeVisible();
  await page.getByLabel('File').selectOption('solution');
  await expect(page.getByLabel('Language')).toHaveValue('js');

  await page.setViewportSize({ width: 900, height: 900 });
  const topOf = async (control) => (await control.boundingBox()).y;
  await expect
    .poll(
      async () => (await topOf(button(page, 'Submit'))) - (await topOf(page.getByLabel('File'))),
    )
    .toBe(0);

  await button(page, 'Share').click();
  await expect(page.getByLabel('Include my brute force')).toBeChecked();
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  const file = Buffer.concat(await (await saved.createReadStream()).toArray());
  expect(JSON.parse(file.toString()).brute.source).toContain('a - b');
});
