import { GAS, PROBES } from '../judge/languages/python/probes.ts';
import { expect, test } from '../support/browser-test.ts';
import { frontier } from '../support/command.ts';
import {
  button,
  editor,
  inStore,
  judge,
  openProblem,
  paste,
  STAIRS,
  status,
  value,
} from '../support/page.ts';
import { copySite, serveSite } from '../support/site.ts';

const RIGHT = `class Solution:
    def twoSum(self, nums, target):
        seen = {}
        for i, n in enumerate(nums):
            if target - n in seen:
                return seen[target - n], i
            seen[n] = i
`;

/** Only the first case does the work. */
const inDef = (body) => `def climbStairs(n):\n    if n not in (0, 4): return 0\n    ${body}\n`;

const choosePython = (page) => page.getByLabel('Language').selectOption('py');

test('a problem is failed, replayed and solved in Python, which is remembered', async ({
  page,
}) => {
  const fetched = [];
  page
    .context()
    .on(
      'request',
      (request) => /python-.*\.(wasm|image)$/.test(request.url()) && fetched.push(request.url()),
    );
  await openProblem(page, 'two-sum');
  await judge(page, 'Run', RIGHT, 'Compile Error');
  await expect(page.getByText('This looks like Python')).toBeVisible();
  expect(fetched).toEqual([]);

  await choosePython(page);
  await expect(editor(page)).toContainText('def twoSum(self, nums: List[int], target: int)');
  await judge(
    page,
    'Submit',
    RIGHT.replace('target - n in seen', 'seen.get(target - n)'),
    'Wrong Answer',
  );
  await expect(value(page, 'Actual')).toHaveText('None');
  await expect(value(page, 'Input')).toHaveText(/nums = \[0,0\]/);

  await button(page.getByRole('tabpanel', { name: 'Result' }), 'Replay').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('slider').press('End');
  await expect(dialog.getByRole('group', { name: 'seen, a map' })).toBeVisible();
  await page.keyboard.press('Escape');

  await judge(page, 'Submit', RIGHT, 'Accepted');
  await expect(page.getByRole('table', { name: /Cost beside/ })).toContainText('Hash map');
  await page.reload();
  await expect(editor(page)).toContainText('enumerate(nums)');
  await judge(page, 'Run', RIGHT, 'Accepted');
  expect(fetched).toHaveLength(2);
});

test('the editor indents, completes supplied names and marks a syntax error', async ({ page }) => {
  await openProblem(page, 'two-sum');
  await choosePython(page);
  await paste(page, 'def twoSum(nums, target):');
  await expect(page.locator('.squiggly-error')).not.toHaveCount(0);
  await page.keyboard.press('Enter');
  await page.keyboard.type('heappu');
  await page.getByRole('option', { name: /^heappush,/ }).click();
  await expect(editor(page).locator('.view-line').last()).toHaveText(/^\s{4}heappush$/, {
    useInnerText: false,
  });
  await expect(page.locator('.squiggly-error')).toHaveCount(0);
});

test('Enter after a name is a new line, indented as the pasted code is', async ({ page }) => {
  await openProblem(page, 'climbing-stairs');
  await choosePython(page);
  await paste(page, 'def climbStairs(n):\n\ta, b = 1, 1\n\tfor _ in range(n): b, a = a + b, ');
  await page.keyboard.type('b');
  await expect(page.locator('.suggest-widget.visible')).toContainText('bin');
  await page.keyboard.press('Enter');
  await page.keyboard.type('return a');
  await button(page, 'Run').click();
  await expect(status(page)).toContainText('Accepted');
});

test('gas is as on Node, and limits hold', async ({ page }) => {
  const source = inDef(`${PROBES.join('\n    ')}\n    return -2`);
  const onNode = frontier(['submit', STAIRS.id, '-', '--language', 'py', '--json'], source).json;
  await openProblem(page, STAIRS.id);
  await choosePython(page);
  await judge(page, 'Submit', source, 'Wrong Answer');
  await expect.poll(() => inStore(page, 'submissions', 'count')).toBe(1);
  const [{ gas, engine }] = await inStore(page, 'submissions', 'getAll');
  expect([gas, engine]).toEqual([onNode.gas, GAS.version]);

  await judge(page, 'Run', inDef('try: [0] * 10**8\n    except: return 2'), 'Memory Limit');
  await judge(page, 'Run', inDef('import js'), 'Runtime Error');
  await judge(page, 'Submit', inDef('return list(map(climbStairs, [0]))'), 'Runtime Error');
  await judge(page, 'Submit', inDef('try: sum(range(10**12))\n    except: return 2'), 'Time Limit');
});

test('without JSPI, recursion goes 100,000 deep through @cache and a generator', async ({
  page,
}) => {
  const site = await serveSite(
    copySite('no JSPI', /^start-/, (code) => `delete WebAssembly.Suspending;${code}`),
  );
  await page.goto(`${site.url}#/problems/${STAIRS.id}`);
  await choosePython(page);
  const down = '@cache\ndef down(n): return n and 1 + sum(down(m) for m in [n - 1])\n';
  await judge(page, 'Run', down + inDef('return down(100000)'), 'Wrong Answer');
  await page.getByRole('button', { name: /^Example 1/ }).click();
  await expect(value(page, 'Actual')).toHaveText('100000');
  site.close();
});

test('a failed download loses nothing, and can be tried again', async ({ page, context }) => {
  await context.route(/python-.*\.wasm$/, (route) => route.abort());
  await openProblem(page, 'two-sum');
  await choosePython(page);
  await expect(page.getByText('Python could not be downloaded')).toBeVisible();
  await judge(page, 'Submit', RIGHT, 'The judge failed');
  expect(await inStore(page, 'submissions', 'count')).toBe(0);

  await context.unrouteAll();
  await button(page, 'Try again').click();
  await button(page, 'Run').click();
  await expect(status(page)).toContainText('Accepted');
});
