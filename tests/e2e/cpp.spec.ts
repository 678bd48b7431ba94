import { newProblem } from '../../judge/own/format.ts';
import { packLink } from '../../judge/own/link.ts';
import { GAS, PROBES } from '../judge/languages/cpp/probes.ts';
import { expect, test } from '../support/browser-test.ts';
import { button, editor, inStore, judge, openProblem, STAIRS, status } from '../support/page.ts';

/** It reads one item too far, on line 5, and still gives the right answer. */
const PAST_THE_END = `class Solution { public: int climbStairs(int n) {
  vector<int> ways(n + 1, 1);
  for (int i = 2; i <= n; i++) ways[i] = ways[i - 1] + ways[i - 2];
  n == 0;
  return ways[n] + 0 * ways[n + 1];
} };`;

/** Unoptimised, a thousand of its frames overflow a stack of the browser's. It reads too far at the bottom. */
const WIDE_FRAMES = `int table[1000], n;
#define TEN(code) code code code code code code code code code code
int down(int left) {
  if (left == 0) return table[n] * 0;
  TEN(TEN(table[left % 7] ^= left;))
  return down(left - 1) + table[0];
}
int main() { std::cin >> n; std::cout << down(3000); }`;

/** Each example is an input for PROBES, with what it prints. */
const probing = (id, examples) =>
  newProblem(id, {
    title: id,
    seconds: 0.2,
    examples: examples.map(([input, output]) => ({ input, output })),
  });

async function openWith(page, problem, source = PROBES) {
  await page.goto(`#/shared/${await packLink({ problem, solution: { source, language: 'cpp' } })}`);
  await page.getByRole('button', { name: /^(Open|Add)/ }).click();
  await expect(page.getByRole('heading', { name: problem.title, exact: true })).toBeVisible();
  await expect(editor(page)).toContainText('table[1000]');
}

// One test, since the compiler is slow to load.
test('C++ loads when it is chosen, finds undefined behaviour, and keeps the guarantees', async ({
  page,
  context,
}) => {
  const fetched = [];
  context.on('request', (request) =>
    fetched.push(...(/(clang|cpp)[^/]*\.(?:part|wasm)$/.exec(request.url())?.slice(0, 1) ?? [])),
  );

  await test.step('nothing of it is fetched before', async () => {
    await openProblem(page, STAIRS.id);
    await judge(page, 'Run', STAIRS.right, 'Accepted');
    expect(fetched).toEqual([]);
  });

  await test.step('after a failure and a reload, only what is missing is fetched', async () => {
    const older = await page.evaluate(async () => {
      await (await caches.open('frontier/engine/clang.wasm')).put('older.part', new Response(''));
      return new URL('older.part', location.href).href;
    });
    await context.route(/clang\.wasm\.03-/, async (route) => {
      await expect(page.getByText(/Downloading C\+\+.* of \d+(\.\d)? MB/)).toBeVisible();
      await route.abort();
    });
    await page.getByLabel('Language').selectOption('cpp');
    await expect(page.getByText('C++ could not be downloaded')).toBeVisible();
    await context.unrouteAll({ behavior: 'wait' });
    await page.reload();
    await judge(page, 'Run', PAST_THE_END, 'Runtime Error');
    const repeated = fetched.filter((name, at) => fetched.indexOf(name) < at);
    expect([...new Set(repeated)]).toEqual([expect.stringMatching(/^clang\.wasm\.03-/)]);
    expect(await page.evaluate(async (url) => !!(await caches.match(url)), older)).toBe(false);
  });

  await test.step('the fault and the warning are on their lines', async () => {
    await expect(button(page, 'Go to line 5').first()).toBeVisible();
    await expect(page.getByRole('group', { name: 'Compiler warnings' })).toContainText(
      'Go to line 4',
    );
    await expect(page.locator('.squiggly-warning')).toHaveCount(1);
  });

  await test.step('it is accepted, formatted and completed', async () => {
    await judge(page, 'Submit', PAST_THE_END.replace(' + 0 * ways[n + 1]', ''), 'Accepted');
    await button(page, 'Format the code').click();
    await expect(editor(page).locator('.view-line').first()).toHaveText('class Solution {');
    await editor(page).click();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('ways.pu');
    await expect(page.getByRole('option', { name: /^push_back/ })).toBeVisible();
    await expect(page.locator('.squiggly-error')).not.toHaveCount(0);
  });

  await test.step('recursion, a clean state and the limits are as on Node', async () => {
    const cases = [
      ['down 1000000', '1000000', 'Accepted'],
      ['state 7', '0', 'Accepted'],
      ['state 7 again', '0', 'Accepted'],
      ['files 0', '111-1', 'Accepted'],
      ['loop 0', '0', 'Time Limit Exceeded'],
      ['heap 520', '1', 'Memory Limit Exceeded'],
    ];
    await openWith(page, probing('Limits', cases));
    await button(page, 'Run').click();
    await expect(
      page.getByRole('group', { name: 'Results by case' }).getByRole('button'),
    ).toContainText(cases.map(([, , verdict]) => verdict));
  });

  await test.step('a deep recursion is checked, however large its frames', async () => {
    await openWith(page, probing('Frames', [['1000', '0']]), WIDE_FRAMES);
    await button(page, 'Run').click();
    await expect(page.getByText('Uses index 1000 of an array of 1,000 items.')).toBeVisible();
  });

  await test.step('gas is as on Node too', async () => {
    // The second fails, and its gas is then in the report too.
    const tests = [
      { input: 'down 1000000', output: '1000000', group: 'tests' },
      { input: 'work 3000', output: '-', group: 'tests' },
    ];
    await openWith(page, { ...probing('Gas', []), tests });
    await button(page, 'Submit').click();
    await expect(status(page)).toContainText('Wrong Answer');
    const details = await inStore(page, 'submissionDetails', 'getAll');
    const { costs, failure } = details.find(({ source }) => source === PROBES).report;
    expect([...costs.gas, failure.gas]).toEqual([GAS['down 1000000'], GAS['work 3000']]);
  });
});
