import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '../support/browser-test.ts';
import { button, editor, judge, paste, shown, STAIRS } from '../support/page.ts';
import { copySite, serveSite, upgradeSite } from '../support/site.ts';

test.use({ serviceWorkers: 'allow' });

const LISTED = /\{[^{}]*"url":"([^"]+)"[^{}]*\},?/g;

/** Filling the cache is slow, so this copy leaves out what the tests never open. */
function siteWithout(name, ...more) {
  const unopened = new RegExp(`^assets/(${['definition|lesson|figure', ...more].join('|')})-`);
  const isOpened = (path) =>
    /climbStairs|minMutation/.test(readFileSync(`dist/app/${path}`, 'utf8'));
  return copySite(name, /^sw\.js$/, (worker) =>
    worker.replace(LISTED, (entry, path) => (unopened.test(path) && !isOpened(path) ? '' : entry)),
  );
}

test('the cache lists every script, style and font, and no engine but the default', () => {
  const listed = [...readFileSync('dist/app/sw.js', 'utf8').matchAll(LISTED)].map(
    ([, path]) => path,
  );
  const built = readdirSync('dist/app/assets').filter((name) => /\.(js|css|woff2)$/.test(name));
  expect(listed).toEqual(expect.arrayContaining(built.map((name) => `assets/${name}`)));
  expect(listed.filter((path) => /(python|clang|cpp).*\.(wasm|image|part)$/.test(path))).toEqual(
    [],
  );
});

test.describe(() => {
  test.use({ checksTypes: true });

  test('after one visit, an unvisited problem works with the server gone, and Python once it was used', async ({
    page,
    context,
  }) => {
    const site = await serveSite(siteWithout('offline'));
    const origins = new Set();
    context.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`${site.url}#/problems/${STAIRS.id}`);
    await page.getByLabel('Language').selectOption('py');
    await judge(page, 'Run', STAIRS.python, 'Accepted');
    await page.goto(`${site.url}#/progress`);
    await expect(page.getByText('ready to work offline')).toBeVisible();
    site.close();
    await context.setOffline(true);

    await page.goto(`${site.url}#/problems/${STAIRS.id}`);
    await page.reload();
    await judge(page, 'Submit', STAIRS.python, 'Accepted');
    await page.goto(`${site.url}#/problems/gene-mutation`);
    await page.getByLabel('Language').selectOption('js');
    await judge(page, 'Submit', shown('gene-mutation'), 'Accepted');
    await page.getByLabel('Language').selectOption('ts');
    await judge(page, 'Run', 'const minMutation = (): string => _.sum([1]);', 'Wrong Answer');
    await expect(page.locator('.squiggly-error')).toHaveCount(1);
    await page.getByRole('link', { name: 'Manual' }).click();
    await page.getByRole('article').getByRole('link', { name: 'gas' }).first().click();
    await expect(page.getByRole('heading', { name: 'Gas', exact: true })).toBeInViewport();
    await button(page, 'Settings').click();
    const [licences] = await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('link', { name: /^Licences/ }).click(),
    ]);
    await expect(licences.locator('pre')).toContainText('Emscripten’s system libraries');
    expect([...origins]).toEqual([new URL(site.url).origin]);
  });
});

test('the policy stops a request to another origin', async ({ page, baseURL }) => {
  const site = await serveSite();
  await page.goto(site.url);
  const violated = page.evaluate(
    (url) =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) =>
          resolve(event.effectiveDirective),
        );
        fetch(url, { mode: 'no-cors' }).then(
          () => resolve('fetched'),
          () => {},
        );
      }),
    baseURL,
  );
  expect(await violated).toBe('connect-src');
  site.close();
});

test('an Update waits for consent, and spares a tab that still runs the old build', async ({
  page,
  context,
}) => {
  const folder = siteWithout('update', 'typescript|latex|pasted|render-statement|KaTeX_\\w+');
  const site = await serveSite(folder);
  const other = await context.newPage();
  for (const one of [page, other]) {
    await one.goto(`${site.url}#/progress`);
    await expect(one.getByText('ready to work offline')).toBeVisible();
    await one.evaluate(() => (window.untouched = true));
  }
  const cachedOld = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      const requests = await (await caches.open(name)).keys();
      return requests.filter(({ url }) => /assets\/(?!next)/.test(url)).length;
    });
  await page.goto(`${site.url}#/problems/${STAIRS.id}`);
  await paste(page, '// typed before the update');

  upgradeSite(folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(button(page, 'Update')).toBeVisible();
  expect(await page.evaluate(() => window.untouched)).toBe(true);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await expect(page.locator('script[src*="assets/next"]')).toHaveCount(1);
  await expect(editor(page)).toHaveText('// typed before the update');

  await other.goto(`${site.url}#/problems/${STAIRS.id}`);
  await judge(other, 'Submit', STAIRS.right, 'Accepted');
  expect(await other.evaluate(() => window.untouched)).toBe(true);

  expect(await cachedOld()).toBeGreaterThan(0);
  await other.close();
  await page.reload();
  await expect.poll(cachedOld).toBe(0);
  site.close();
});
