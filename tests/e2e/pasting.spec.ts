import { expect, test } from '../support/browser-test.ts';
import { button, copy, examplesOn, openProblem } from '../support/page.ts';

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
