import { expect, test } from '../support/browser-test.ts';
import { inCache } from '../support/cache.ts';
import { judge, openProblem } from '../support/page.ts';
import { PUZZLE_BY_TABLE } from '../support/quick-solutions.ts';

/** Notes the length of the longest message that the page sends to a worker or gets from one. */
function measureMessages() {
  const note = (data) =>
    (window.longest = Math.max(window.longest ?? 0, JSON.stringify(data).length));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (data, ...rest) {
    if (data?.problemId) note(data);
    return postMessage.call(this, data, ...rest);
  };
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port1.addEventListener('message', ({ data }) => data?.kind && note(data));
    }
  };
}

test('no suite passes through the page', async ({ page }) => {
  await page.addInitScript(measureMessages);
  await openProblem(page, 'two-sum');
  await judge(page, 'Submit', 'const twoSum = () => [0, 1];', 'Wrong Answer');
  await expect(page.getByText(/failing input/).first()).toBeVisible();
  const [suite] = await inCache(page, 'getAll');
  const longest = await page.evaluate(() => window.longest);
  expect(longest).toBeGreaterThan(0);
  expect(longest).toBeLessThan(suite.length / 10);
});

test('a damaged or missing suite is generated again', async ({ page }) => {
  const fail = () => judge(page, 'Submit', 'const slidingPuzzle = () => 1;', 'Wrong Answer');
  await openProblem(page, 'sliding-puzzle');
  await fail();
  const cached = () => inCache(page, 'get', 'sliding-puzzle');
  const whole = await cached();

  await inCache(page, 'put', whole.replace('\t1\n', '\t2\n'), 'sliding-puzzle');
  await page.reload();
  await judge(page, 'Submit', PUZZLE_BY_TABLE, 'correct on every possible input');
  expect(await cached()).toBe(whole);

  await inCache(page, 'clear');
  await page.reload();
  await fail();
  expect(await cached()).toBe(whole);
});
