import { expect, test } from '../support/browser-test.ts';
import { COMPANION, LARGEST, PASTED, SPLIT, zipOf } from '../support/packages.ts';
import {
  button,
  editor,
  inStore,
  judge,
  openProblem,
  paste,
  status,
  value,
} from '../support/page.ts';
import { serveAsCommand } from '../support/site.ts';

const give = (page, name, buffer) =>
  page
    .locator('input[type=file][multiple]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

async function shareLink(page, withSolution) {
  await button(page, 'Share').click();
  await page.getByLabel('Include my solution').setChecked(withSolution);
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

test('a hostile statement does nothing, and a failed import leaves nothing', async ({
  page,
  baseURL,
}) => {
  const hostile = `<script>window.harmed = 1</script><img src=x onerror="window.harmed = 1"><style>body{display:none}</style>

[link](javascript:window.harmed=1) ![far](/far.png) <iframe src="/far"></iframe> $\\href{javascript:1}{x} \\includegraphics{/far.png} \\badcommand{<img src=/far>}$`;
  const requests = [];
  page.on(
    'request',
    (request) => request.url().startsWith(`${baseURL}far`) && requests.push(request.url()),
  );
  await page.goto('#/new');
  await give(page, 'broken.zip', await zipOf({ ...SPLIT, 'data/secret/2.in': '1' }));
  await expect(page.getByRole('alert')).toContainText(
    'Nothing was imported. data/secret/2.in has no .ans',
  );
  expect(await inStore(page, 'problems', 'count')).toBe(0);

  await give(
    page,
    'split.zip',
    await zipOf({
      ...SPLIT,
      'statement/problem.en.md': `${SPLIT['statement/problem.en.md']}\n${hostile}`,
    }),
  );
  const article = page.getByRole('article');
  await expect(article.getByRole('img', { name: 'Two heaps' })).toHaveJSProperty(
    'naturalWidth',
    40,
  );
  await expect(
    article.locator('script, style, iframe, [href^=javascript], img:not([src^=data])'),
  ).toHaveCount(0);
  await judge(page, 'Submit', 'print(1, readline() - 1)', 'Accepted');
  expect([await page.evaluate(() => window.harmed), requests]).toEqual([undefined, []]);
});

test('from a pasted statement to a verdict, and it is listed, deleted and brought back', async ({
  page,
}) => {
  await page.goto('#/new');
  await page.getByLabel('Copied from').fill(PASTED);
  await page
    .getByLabel('Its starter')
    .fill('function peaks(nums: number[], k: number): number {\n};');
  await button(page, 'Read it').click();
  await expect(page.getByLabel('Signature')).toHaveValue('peaks(nums: int[], k: int): int');
  await page.getByLabel('Tags').fill('counting');
  await page.getByLabel('Title').fill('Peaks');
  await page.reload();
  await button(page, 'Save and open').click();
  await judge(
    page,
    'Run',
    'const peaks = (nums, k) => nums.filter((n) => n > k).length;',
    'Wrong Answer',
  );
  await judge(
    page,
    'Submit',
    'const peaks = (nums, k) => nums.filter((n) => n >= k).length;',
    'Samples passed',
  );

  await page.getByRole('link', { name: 'Edit' }).click();
  await button(page, 'Delete').click();
  await page.getByRole('searchbox').fill('counting');
  await expect(page.getByRole('link', { name: /^Samples passed Peaks/ })).toHaveCount(0);
  await button(page, 'Undo').click();
  await page.getByRole('link', { name: /^Samples passed Peaks/ }).click();
  await expect(editor(page)).toContainText('>= k');
});

test('from a Companion post to a stress failure, its repair and its replay', async ({ page }) => {
  const site = await serveAsCommand();
  const post = (problem) =>
    fetch(site.url, {
      method: 'POST',
      body: JSON.stringify(problem),
      headers: { 'Content-Type': 'application/json' },
    });
  await page.goto(site.url);
  await post(COMPANION);
  await judge(page, 'Submit', LARGEST.wrong, 'Samples passed');
  for (const source of [LARGEST.brute, LARGEST.generator]) {
    await button(page, 'Stress').click();
    await paste(page, source);
  }
  await button(page, 'Stress').click();
  await expect(status(page)).toContainText('Wrong Answer');
  await expect(value(page, 'Input')).toHaveText(/^1\s-\d\s*$/);
  await button(page, 'Show the line').click();
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('let best = 0');
  await button(page, 'Replay').last().click();
  await expect(page.getByRole('dialog')).toContainText('The run prints');

  await post({ ...COMPANION, tests: [...COMPANION.tests, { input: '1\n7\n', output: '7\n' }] });
  await expect(page.getByText('Updated the examples of B. Largest')).toBeVisible();
  await button(page, 'Example 2').click();
  await expect(value(page, 'Input')).toHaveText(/^1\s7\s*$/);
  await expect(editor(page)).toContainText('let best = 0');
  site.close();
});

test('from a written problem, through a link, to an empty profile', async ({
  page,
  elsewhere: other,
}) => {
  await page.goto('#/new');
  await button(page, 'Write a problem').click();
  await page.getByLabel('Title').fill('Twice');
  await page.getByLabel('Markdown').fill('Give $2n$.');
  await expect(page.getByRole('group', { name: 'Preview' }).locator('math')).toBeVisible();
  await page.getByLabel('Signature').fill('twice(n: int): int');
  await page.getByLabel('Limits, one').fill('-500 <= n <= 500');
  await page.getByLabel('Input 1').fill('n = 2');
  await page.getByLabel('Output 1').fill('4');
  await button(page, 'Reference').click();
  await page.getByRole('group', { name: 'Reference' }).locator('.view-lines').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText('const twice = (n) => 2 * n;');
  await button(page, 'Save and open').click();
  await paste(page, 'const twice = (n) => n * n;');
  const link = await shareLink(page, true);

  await other.goto(link);
  await expect(other.getByText('Nothing has been stored or run yet')).toBeVisible();
  expect(await inStore(other, 'problems', 'count')).toBe(0);
  await button(other, 'Add and open').click();
  await expect(editor(other)).toContainText('n * n');
  await button(other, 'Submit').click();
  await expect(status(other)).toContainText('Wrong Answer');
});

test('a catalogue problem’s link carries a case to the visualiser', async ({ page }) => {
  await openProblem(page, 'open-the-lock');
  await button(page, 'Visualise').nth(1).click();
  await button(page, 'Copy a link').click();
  await expect(button(page, 'Link copied')).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByText('target = "9001"')).toBeVisible();
  await button(page, 'Open').click();
  await expect(page.getByRole('dialog')).toContainText('the search');
});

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

const PAGE = `<h1>Twice</h1><p>Double <code>n</code>, which is below 7<sup>3</sup>.</p>
<pre>Input: n = 2\nOutput: 4</pre>
<p>Constraints:</p><ul><li><code>1 &lt;= n &lt; 7<sup>3</sup></code></li><li>n is prime.</li></ul>`;

test('a copy from a page keeps its powers, and a Python starter chooses Python', async ({
  page,
}) => {
  const source = await page.context().newPage();
  await source.setContent(PAGE);
  await source.keyboard.press('ControlOrMeta+A');
  await source.keyboard.press('ControlOrMeta+C');
  await source.close();
  await page.goto('#/new');
  await page.getByLabel('Copied from').press('ControlOrMeta+V');
  await page.getByLabel('Its starter').fill('def twice(n: int) -> int:');
  await button(page, 'Read it').click();
  await expect(page.getByLabel('Limits, one')).toHaveValue('1 <= n < 7^3\nn is prime.');
  await expect(page.getByText('tested on the examples alone')).toContainText('n is prime.');
  await button(page, 'Save and open').click();
  await expect(editor(page)).toContainText('def twice');
});
