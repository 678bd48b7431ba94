import { expect, test } from '../support/browser-test.ts';
import { button, editor } from '../support/page.ts';

const PAGE = `<h1>Twice</h1><p>Double <code>n</code>, which is below 7<sup>3</sup>.</p>
<pre>Input: n = 2\nOutput: 4</pre>
<p>Constraints:</p><ul><li><code>1 &lt;= n &lt; 7<sup>3</sup></code></li><li>n is prime.</li></ul>`;

test('a copy from a page keeps its powers, and a Python starter chooses Python', async ({
  page,
}) => {
  await page.setContent(PAGE);
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.press('ControlOrMeta+C');
  await page.goto('#/new');
  await page.getByLabel('Copied from').press('ControlOrMeta+V');
  await page.getByLabel('Its starter').fill('def twice(n: int) -> int:');
  await button(page, 'Read it').click();
  await expect(page.getByLabel('Limits, one')).toHaveValue('1 <= n < 7^3\nn is prime.');
  await expect(page.getByText('tested on the examples alone')).toContainText('n is prime.');
  await button(page, 'Save and open').click();
  await expect(editor(page)).toContainText('def twice');
});
