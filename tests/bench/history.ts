import { readFileSync } from 'node:fs';
import { times } from '../../judge/base/sequences.ts';
import { listings } from '../../problems/listings.ts';
import { ms, repeated, report } from './measure.ts';

const PAGES = { 'home page': '#/', list: '#/problems', 'progress page': '#/progress' };

/** An export with one submission an hour, spread over every problem. */
export function longExport(count) {
  const file = JSON.parse(readFileSync('tests/fixtures/export-v1.json', 'utf8'));
  const [failed] = file.submissions;
  const submissions = times(count, (i) => {
    const { id: problemId, suiteHash } = listings[i % listings.length];
    const [id, at] = [`bench-${i}`, Date.now() - i * 3_600_000];
    const passed = { verdict: 'accepted', gas: 5e9 + i * 1e5, mistake: undefined };
    return { ...failed, id, problemId, at, suiteHash, ...(i % 7 < 2 && passed) };
  });
  return Buffer.from(JSON.stringify({ ...file, submissions }));
}

/** `shown` gives the time of the frame that shows a page with its data. */
function watchForData() {
  window.shown = async () => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('[aria-busy=false]'));
    return performance.now();
  };
  window.loaded = window.shown();
}

async function open(page, hash) {
  await page.goto('#/nowhere');
  await page.getByText('There is nothing at this address').waitFor();
  return page.evaluate(async (hash) => {
    const start = performance.now();
    location.hash = hash;
    return (await window.shown()) - start;
  }, hash);
}

export async function withLongHistory(_browser, page) {
  await page.addInitScript(watchForData);
  await page.goto('#/progress');
  const file = { name: 'long.json', mimeType: 'application/json', buffer: longExport(10_000) };
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByText('10,000', { exact: true }).waitFor({ timeout: 120_000 });

  for (const [name, hash] of Object.entries(PAGES)) {
    const reload = () => page.reload().then(() => page.evaluate(() => window.loaded));
    const opening = await repeated(() => open(page, hash), 7);
    report(`Chromium: opening the ${name} with 10,000 submissions`, ms(opening));
    report('          and reloading it', ms(await repeated(reload, 7)));
  }
}
