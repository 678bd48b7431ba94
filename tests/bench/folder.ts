import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { sum } from '../../judge/base/sequences.ts';
import { launchOptions } from '../support/chromium.ts';
import { scratch } from '../support/command.ts';
import { button, editor, openProblem, STAIRS } from '../support/page.ts';
import { serveAsCommand } from '../support/site.ts';
import { longExport } from './history.ts';
import { mb, ms, report, timed } from './measure.ts';

const LONG = { timeout: 300_000 };

const filesIn = (root) =>
  readdirSync(root, { recursive: true })
    .map((path) => statSync(join(root, path)))
    .filter((facts) => facts.isFile());

/** Notes how long each key waited for the page. */
function watchKeys() {
  window.waits = [];
  addEventListener(
    'keydown',
    ({ timeStamp }) => window.waits.push(performance.now() - timeStamp),
    true,
  );
}

export async function intoFolder() {
  const root = join(scratch, 'folder');
  const [site, browser] = await Promise.all([
    serveAsCommand(root),
    chromium.launch(launchOptions()),
  ]);
  const newPage = () => browser.newPage({ baseURL: site.url, serviceWorkers: 'block' });
  const page = await newPage();
  const isCurrent = (one = page) => button(one, 'Folder is current').waitFor(LONG);
  await page.addInitScript(watchKeys);
  await page.goto('#/progress');
  await page
    .locator('[type=file][accept*=json]')
    .setInputFiles({ name: 'long.json', mimeType: 'application/json', buffer: longExport(10_000) });
  await page.getByText('10,000', { exact: true }).waitFor(LONG);
  await isCurrent();

  function empty() {
    rmSync(root, { recursive: true });
    mkdirSync(root);
  }
  await page.goto('about:blank');
  empty();
  const filling = await timed(() => page.goto('#/progress').then(() => isCurrent()));
  report(
    'Folder: 10,000 submissions reach an empty one, from page load',
    `${ms(filling)}, ${mb(sum(filesIn(root).map(({ size }) => size)))}`,
  );

  await openProblem(page, STAIRS.id);
  await editor(page).click();
  await page.waitForTimeout(5000);
  const before = Date.now();
  await page.keyboard.type('x');
  await button(page, 'Saving to folder').waitFor();
  await isCurrent();
  const written = filesIn(root).filter(({ mtimeMs }) => mtimeMs >= before);
  report('        one edit then writes', `${sum(written.map(({ size }) => size))} bytes`);

  for (const [what, prepare] of Object.entries({
    'as usual': () => {},
    'while all of it is written again': empty,
  })) {
    prepare();
    await page.evaluate(() => (window.waits = []));
    await page.keyboard.type('// steady typing, '.repeat(6), { delay: 60 });
    const waits = (await page.evaluate(() => window.waits)).sort((a, b) => a - b);
    report(
      `        a key waits, ${what}`,
      `${ms(waits[waits.length >> 1])}, at most ${ms(waits.at(-1))}`,
    );
    await isCurrent();
  }

  const wiped = await newPage();
  const reading = await timed(() =>
    wiped.goto('#/progress').then(() => wiped.getByText('10,000', { exact: true }).waitFor(LONG)),
  );
  report('        an empty browser has them all back', ms(reading));
  await browser.close();
  site.close();
}
