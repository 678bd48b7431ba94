import { readCases } from '../../judge/problem/typed/read-cases.ts';
import { expect, test } from '../support/browser-test.ts';
import { frontier } from '../support/command.ts';
import { button, copy, examplesOn, judge, openProblem, tab } from '../support/page.ts';
import { callingOf, drawOf } from '../support/sampling.ts';

const partOf = async ({ track, id }, part) =>
  (await import(`../../problems/${track}/${id}/${part}.ts`)).default;

/** Its definition imports a script as text, which only the build can do. */
const isInteractive = ({ tags }) => tags.includes('interactive');

const SAMPLE_SIZE = 12;

/** A seeded few, and one of each calling. With WHOLE_CATALOGUE set, it is every problem. */
async function sampleOf(all) {
  if (process.env.WHOLE_CATALOGUE) return all;
  const drawn = all.toSorted((a, b) => drawOf(a.id) - drawOf(b.id));
  const callings = [];
  for (const listing of drawn)
    callings.push(
      isInteractive(listing)
        ? 'interactive'
        : callingOf((await partOf(listing, 'definition')).calling),
    );
  return drawn.filter((_, at) => at < SAMPLE_SIZE || callings.indexOf(callings[at]) === at);
}

/** Each example is drawn if the problem has a picture, and a copy of it is exactly that one case. */
async function checkExamples(page, listing) {
  const { calling, picture } = await partOf(listing, 'definition');
  const { examples } = await partOf(listing, 'cases');
  await expect(examplesOn(page)).toHaveCount(examples.length);
  for (const [index, { args, expected }] of examples.entries()) {
    const section = examplesOn(page).nth(index);
    if (picture) await expect(section.locator('svg.drawing').first()).toBeVisible();
    // The second has the text of the drawings too, as some browsers copy it.
    for (const text of [await copy(page, section), await section.innerText()])
      expect.soft(readCases(calling, text), text).toMatchObject([{ args, claimed: expected }]);
  }
}

async function runEditorial(page) {
  await tab(page, 'Editorial').click();
  await button(page, 'Show the editorial').click();
  await page
    .getByRole('article')
    .getByRole('button', { name: /^Copy / })
    .first()
    .click();
  await judge(page, 'Run', await page.evaluate(() => navigator.clipboard.readText()), 'Accepted');
}

test('a problem opens, its examples copy whole, and its shown solution passes', async ({
  page,
}) => {
  const listings = await sampleOf(frontier(['list', '--json']).json);
  test.setTimeout(60_000 * listings.length);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  for (const listing of listings) {
    await test.step(listing.id, async () => {
      await openProblem(page, listing.id);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(listing.title);
      if (isInteractive(listing)) await expect(examplesOn(page).first()).toContainText('Dialogue:');
      else await checkExamples(page, listing);
      await runEditorial(page);
    });
  }
  expect(errors).toEqual([]);
});

test('a problem is found by its commonly known title, which stands beside ours', async ({
  page,
}) => {
  await page.goto('#/problems');
  await page.getByRole('searchbox').fill('perfect squares');
  await page.getByRole('link', { name: 'Square Change Perfect Squares' }).click();
  await expect(page.getByRole('article')).toContainText('Square Change Perfect Squares');
});

test('a pasted example is answered, and a doubtful number is not guessed at', async ({ page }) => {
  await openProblem(page, 'perfect-squares');
  await expect(examplesOn(page).first().locator('svg.drawing').first()).toBeVisible();
  await copy(page, examplesOn(page).nth(2));
  await button(page, 'Add case').click();
  const field = page.getByLabel('Input, typed or pasted');
  await field.press('ControlOrMeta+a');
  await field.press('ControlOrMeta+v');
  await expect(field).toHaveValue(/^Example 3/);
  await expect(page.getByRole('group', { name: 'Expected' }).locator('pre')).toHaveText('4');
  await field.fill('n = 1,200');
  await expect(page.getByText('if 1,200 is one number, write 1200')).toBeVisible();
});
