import { expect, test } from '../support/browser-test.ts';
import { inCache } from '../support/cache.ts';
import { judge, openProblem, STAIRS } from '../support/page.ts';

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
  const fail = () => judge(page, 'Submit', STAIRS.wrong, 'Wrong Answer');
  await openProblem(page, STAIRS.id);
  await fail();
  const cached = () => inCache(page, 'get', STAIRS.id);
  const whole = await cached();

  expect(whole).toContain('\t1\n');
  await inCache(page, 'put', whole.replace('\t1\n', '\t2\n'), STAIRS.id);
  await page.reload();
  await judge(page, 'Submit', STAIRS.right, 'correct on every possible input');
  expect(await cached()).toBe(whole);

  await inCache(page, 'clear');
  await page.reload();
  await fail();
  expect(await cached()).toBe(whole);
});
