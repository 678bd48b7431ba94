import { gzipSync } from 'node:zlib';
import { sum } from '../../judge/base/sequences.ts';
import { listings } from '../../problems/listings.ts';
import { button, judge, openProblem, STAIRS } from '../support/page.ts';
import { report } from './measure.ts';

/** What each first page waits for. The welcome comes first, as Today needs it to have been left. */
const FIRST_PAGES = {
  'the welcome': ['', (page) => button(page, 'Skip').waitFor()],
  Today: ['', (page) => page.getByRole('region', { name: 'Your goal' }).waitFor()],
  'the list': ['#/problems', (page) => page.getByText(listings[0].title).first().waitFor()],
};

const gzipped = (bodies) =>
  `${(sum(bodies.map((body) => gzipSync(body).length)) / 1024).toFixed(1)} KB gzipped`;

async function scriptsBefore(page, hash, shown) {
  const bodies = [];
  const collect = (response) => response.url().endsWith('.js') && bodies.push(response.body());
  await page.goto('about:blank');
  page.on('response', collect);
  await page.goto(hash);
  await shown(page);
  page.off('response', collect);
  return gzipped(await Promise.all(bodies));
}

export async function firstLoad(browser, page) {
  for (const [name, [hash, shown]] of Object.entries(FIRST_PAGES)) {
    report(`Chromium: JavaScript before ${name}`, await scriptsBefore(page, hash, shown));
    if (name === 'the welcome') await button(page, 'Skip').click();
  }
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  const withSubmissions = await scriptsBefore(page, ...FIRST_PAGES.Today);
  report('Chromium: JavaScript before Today, with submissions', withSubmissions);

  const html = await (await page.request.get('')).body();
  report(`The page’s HTML, with ${listings.length} listings`, gzipped([html]));
}
