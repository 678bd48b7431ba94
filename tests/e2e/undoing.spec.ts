import { expect, test } from '../support/browser-test.ts';
import { button, editor, openProblem, paste, STAIRS } from '../support/page.ts';

test('a reset that changes nothing leaves the way back', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await paste(page, '// mine');
  await button(page, 'Reset to the starter').click();
  await button(page, 'Reset to the starter').click();
  await button(page, 'Undo').click();
  await expect(editor(page)).toHaveText('// mine');
});

test('Vim’s u takes back one command at a time', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await paste(page, '// one two');
  await button(page, 'Settings').click();
  await page.getByLabel('Vim mode').check();
  await button(page, 'Close').click();
  await expect(page.getByText('--NORMAL--')).toBeVisible();
  await editor(page).click();
  const before = [];
  for (const command of ['Ax', 'Ay', 'ciw3', 'bcw4', 'x', 'Az', 'ia b c', '~', 'onew line', 'kJ']) {
    before.push(await editor(page).textContent());
    await page.keyboard.type(command);
    await page.keyboard.press('Escape');
    await expect(editor(page)).not.toHaveText(before.at(-1));
  }
  for (const text of before.toReversed()) {
    await page.keyboard.press('u');
    await expect(editor(page)).toHaveText(text);
  }
  for (const text of before.slice(1)) {
    await page.keyboard.press('Control+r');
    await expect(editor(page)).toHaveText(text);
  }
});
