import { expect, test } from '../support/browser-test.ts';
import { inCache } from '../support/cache.ts';
import { frontier } from '../support/command.ts';
import {
  button,
  editor,
  holdJudge,
  inStore,
  judge,
  openProblem,
  paste,
  shown,
  STAIRS,
  status,
  tab,
  value,
} from '../support/page.ts';
import { copySite, serveSite } from '../support/site.ts';

const LOCK = shown('open-the-lock', 'bidirectional');

test('Wrong Answer, Time Limit and Accepted are all there after a reload', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', 'const climbStairs = () => 6; // first try', 'Wrong Answer');
  await expect(value(page, 'Actual').locator('mark')).toHaveText('6');
  await judge(
    page,
    'Submit',
    'function climbStairs(n) { console.log("so far"); while (n === 4); }',
    'Time Limit',
  );
  await expect(value(page, 'Input')).toHaveText('n = 4');
  await expect(value(page, 'Console')).toHaveText('so far');
  await judge(page, 'Submit', STAIRS.right, 'Accepted');

  await page.reload();
  await expect(editor(page)).toContainText('let below');
  await expect.poll(() => inStore(page, 'texts', 'getAll')).toMatchObject([{ text: STAIRS.right }]);
  expect(await inCache(page, 'getAllKeys')).toEqual([STAIRS.id]);
  const stored = await inStore(page, 'submissions', 'getAll');
  expect(stored.map(({ verdict }) => verdict)).toEqual(['wrong-answer', 'time-limit', 'accepted']);

  const onNode = frontier(['submit', STAIRS.id, '-', '--json'], STAIRS.right);
  expect(stored[2].gas).toBe(onNode.json.gas);

  await tab(page, 'Submissions').click();
  await page.getByRole('button', { name: /^Wrong Answer/ }).click();
  await button(page, 'Restore').click();
  await expect(editor(page)).toContainText('first try');
  await page.getByRole('link', { name: 'Problems', exact: true }).click();
  await expect(page.getByRole('link', { name: /^Solved Climbing Stairs/ })).toBeVisible();
});

for (const [host, script] of [
  ['with JSPI', ''],
  ['without JSPI', 'delete WebAssembly.Suspending;'],
]) {
  test(`from a subdirectory, recursion goes 200,000 deep ${host}, for the same gas as on Node`, async ({
    page,
  }) => {
    const source = `function down(n) { let d = 0; if (n) [0].forEach(() => (d = 1 + down(n - 1))); return d; }
${STAIRS.right.replace('let below', 'if (n === 7 && down(200000) !== 200000) return -1;\nlet below')}`;
    const site = await serveSite(copySite(host, /^start-/, (code) => script + code));
    await page.goto(`${site.url}#/problems/${STAIRS.id}`);
    await judge(page, 'Submit', source, 'Accepted');
    await expect.poll(() => inStore(page, 'submissions', 'count')).toBe(1);
    const [{ gas }] = await inStore(page, 'submissions', 'getAll');
    expect(gas).toBeGreaterThan(1e8);
    expect(gas).toBe(frontier(['submit', STAIRS.id, '-', '--json'], source).json.gas);
    await judge(page, 'Run', STAIRS.right, 'Accepted');
    site.close();
  });
}

test('own cases are checked, answered, run and kept', async ({ page }) => {
  await openProblem(page, 'open-the-lock');
  await button(page, 'Add case').click();
  await page.getByRole('textbox', { name: /^Input/ }).fill('["1"]\n"0003"');
  await expect(page.getByText('deadends[0] must be a string of 4 digits')).toBeVisible();
  await page
    .getByRole('textbox', { name: /^Input/ })
    .fill('Input: target = “0003”, deadends = [‘0001’,]');
  await expect(value(page, 'Expected')).toHaveText('5');

  await page.reload();
  await paste(page, LOCK);
  await page.keyboard.press("ControlOrMeta+'");
  await expect(status(page)).toContainText('4 of 4');
});

test('a submission can be stopped', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await paste(page, 'function climbStairs() { for (;;); }');
  await page.keyboard.press('ControlOrMeta+Enter');
  await button(page, 'Stop').click();
  await expect(status(page)).toHaveText('Stopped');
  await judge(page, 'Run', STAIRS.right, 'Accepted');
  expect(await inStore(page, 'submissions', 'count')).toBe(0);
});

test('errors link to their line, and users’ text stays text', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  const markup = '<img src=x onerror=alert(1)>';
  const source = `function climbStairs() {\n  console.log('${markup}'.repeat(900));\n  throw Error('${markup}');\n}`;
  await judge(page, 'Run', source, 'Runtime Error');
  await expect(page.getByText(`Error: ${markup}`)).toBeVisible();
  await expect(page.locator('main img')).toHaveCount(0);
  await button(page, 'Copy console').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${markup.repeat(900)}\n`);
  await button(page, 'Go to line 3').click();
  await expect(page.locator('.active-line-number')).toHaveText('3');
});

test.describe(() => {
  test.use({ checksTypes: true });

  test('TypeScript has its own draft, type errors and the libraries’ types', async ({ page }) => {
    await openProblem(page, 'open-the-lock');
    await paste(page, '// the JavaScript draft');
    await page.getByLabel('Language').selectOption('ts');
    await expect(editor(page)).toContainText('deadends: string[]');
    await paste(
      page,
      [
        'const a: string = new Queue<number>().size();',
        'const b: string = _.sum([1]);',
        'console.log(new MinPriorityQueue({ priority: (n: number) => n }).enqueue(1, 2), new TreeNode());',
        'new Deque().pushFr',
      ].join('\n'),
    );
    await page.keyboard.press('Control+Space');
    await expect(page.locator('.suggest-widget')).toContainText('pushFront');
    await page.keyboard.press('Enter');
    await expect(editor(page)).toContainText('pushFront');
    await expect(page.locator('.squiggly-error')).toHaveCount(2);
    await page.getByLabel('Language').selectOption('js');
    await expect(editor(page)).toContainText('the JavaScript draft');
  });
});

test('hints come one at a time, and the editorial when asked for', async ({ page }) => {
  await openProblem(page, 'sliding-puzzle');
  await page.getByRole('button', { name: 'Show hint 1' }).click();
  await expect(page.getByText('Search over whole boards')).toBeVisible();
  await expect(page.getByText('There are only 720')).toHaveCount(0);
  await tab(page, 'Editorial').click();
  await expect(page.getByRole('article').getByText('Brute force')).toHaveCount(0);
  await button(page, 'Show the editorial').click();
  await expect(page.getByRole('article').getByText('Brute force')).toBeVisible();
});

test('Go to line opens the draft that was judged', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Run', 'function climbStairs() {\n  null.x;\n}', 'Runtime Error');
  await page.getByLabel('Language').selectOption('ts');
  await button(page, 'Go to line 2').click();
  await expect(page.getByLabel('Language')).toHaveValue('js');
  await paste(page, '// all new');
  await button(page, 'Go to line 2').click();
  await button(page, 'Restore that code').click();
  await expect(editor(page)).toContainText('null.x');
});

test('showing an old result spares the submission that is being judged', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.wrong, 'Wrong Answer');
  await paste(page, STAIRS.right);
  const release = await holdJudge(page);
  await button(page, 'Submit').click();
  await tab(page, 'Submissions').click();
  await page.getByRole('button', { name: /^Wrong Answer/ }).click();
  await button(page, 'Show result').click();
  await expect(status(page)).toContainText('Wrong Answer');
  await release();
  await expect(status(page)).toContainText('Accepted');
});

test('a problem that is opened again shows new results', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Run', STAIRS.right, 'Accepted');
  await page.getByRole('link', { name: 'Problems' }).click();
  await expect(editor(page)).toHaveCount(0);
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.wrong, 'Wrong Answer');
});

test('a Run spares the submission that is being judged', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await paste(page, STAIRS.right);
  const release = await holdJudge(page);
  await button(page, 'Submit').click();
  await button(page, 'Run').click();
  await release();
  await expect(status(page)).toContainText('visible cases passed');
  await expect(page.getByText('Your earlier submission: Accepted')).toBeVisible();
  expect(await inStore(page, 'submissions', 'count')).toBe(1);
});
