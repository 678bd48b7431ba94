import { expect, test } from '@playwright/test';
import { frontier } from '../support/command.ts';
import { button, openProblem } from '../support/page.ts';

/** What Ctrl+C takes from a selection of the whole element. */
async function copy(page, element) {
  await element.selectText();
  await page.keyboard.press('ControlOrMeta+c');
  return page.evaluate(() => navigator.clipboard.readText());
}

const examplesOn = (page) =>
  page.locator('article section').filter({ has: page.getByRole('heading', { name: /^Example/ }) });

test('every example, copied whole from the page, is exactly that one case', async ({ page }) => {
  test.setTimeout(900_000);
  for (const { id } of frontier(['list', '--json']).json) {
    await test.step(id, async () => {
      const { title, examples } = frontier(['show', id, '--json']).json;
      await openProblem(page, id);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
      await expect(examplesOn(page)).toHaveCount(examples.length);
      const texts = [];
      for (const section of await examplesOn(page).all()) {
        await expect(section.locator('svg.drawing').first()).toBeVisible();
        // The second has the text of the drawings too, as some browsers copy it.
        texts.push(await copy(page, section), await section.innerText());
      }
      // A heading ends whatever came before it, so one run reads each text as if it stood alone.
      const { json } = frontier(['solve', id, '-', '--json'], texts.join('\n'));
      expect
        .soft(json.map(({ args, error, note }) => error ?? note ?? args))
        .toEqual(examples.flatMap(({ args }) => [args, args]));
    });
  }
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
