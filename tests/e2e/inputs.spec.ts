import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser-test.ts';
import { COMPANION, LARGEST } from '../support/packages.ts';
import {
  bring,
  button,
  editor,
  inStore,
  judge,
  openProblem,
  paste,
  status,
  storeInterview,
  tab,
  value,
} from '../support/page.ts';

/** The file's bytes are `part`, `times` over. */
async function drop(page, name, part, times = 1) {
  const dataTransfer = await page.evaluateHandle(
    ([name, part, times]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(Array(times).fill(new Uint8Array(part)), name));
      return transfer;
    },
    [name, [...Buffer.from(part)], times],
  );
  await editor(page).dispatchEvent('drop', { dataTransfer });
}

const storedTexts = (page) => inStore(page, 'texts', 'getAll');

test('an input is run with nothing to compare, and its output is kept in one click', async ({
  page,
}) => {
  await bring(page, COMPANION);
  await button(page, 'Add case').click();
  await page.getByRole('textbox', { name: /^Input/ }).fill('2\n-4 -9');
  await judge(page, 'Run', LARGEST.brute, '1 of 1 visible cases passed, 1 not compared');
  await expect(value(page, 'Output')).toHaveText('-4');
  await button(page, 'Keep as expected').click();
  await expect(button(page, 'Kept as expected')).toBeVisible();

  await page.reload();
  await judge(page, 'Run', LARGEST.wrong, 'Wrong Answer');
  await expect(value(page, 'Expected')).toHaveText('-4');
  await button(page, 'Expect this output instead').click();
  await button(page, 'Undo').click();
  await expect(button(page, 'Expect this output instead')).toBeVisible();
  await tab(page, 'Cases').click();
  await button(page, 'Case 1').click();
  await expect(value(page, 'Expected')).toHaveText('-4');
  await button(page, 'Forget it').click();
  await expect(value(page, 'Expected')).toHaveCount(0);

  await drop(page, 'wide.txt', Buffer.from('\uFEFF1', 'utf16le'));
  await expect(page.getByText('wide.txt was not added: it is not UTF-8')).toBeVisible();
  await drop(page, 'huge.txt', '1'.repeat(1024), 8193);
  await expect(page.getByText('huge.txt was not added: it is larger than')).toBeVisible();
  await drop(page, 'large.txt', '12345\r\n'.repeat(100), 300);
  await expect(page.getByText('Too large to save')).toBeVisible();
  await paste(page, 'process.stdout.write(require("fs").readFileSync(0, "utf8") + "end");');
  await button(page, 'Run').click();
  await expect(status(page)).toContainText('2 not compared');
  await expect(value(page, 'Output')).toHaveText(/^(12345\n){5}…\n12345\nend$/);
  const saving = page.waitForEvent('download');
  await button(page, 'Download output').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe(
    `${'12345\n'.repeat(30_000)}end\n`,
  );
  expect(JSON.stringify(await storedTexts(page)).length).toBeLessThan(10_000);
});

test.describe(() => {
  test.use({ checksTypes: true });

  test('a draft starts from the template, and completes snippets', async ({ page }) => {
    const dialog = page.getByRole('dialog');
    const code = dialog.locator('.view-lines');
    async function write(source) {
      await code.click();
      await page.evaluate((text) => navigator.clipboard.writeText(text), source);
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.press('ControlOrMeta+v');
      await expect(code).toHaveText(source);
    }
    await openProblem(page, 'nim');
    await button(page, 'Template and snippets').click();
    await write('// mine');
    await button(dialog, 'Reset').click();
    await expect(code).toContainText('readFileSync');
    await dialog.getByText('1 earlier version').click();
    await dialog.getByRole('button', { name: /1 line$/ }).click();
    await button(dialog, 'Restore').click();
    await expect(code).toHaveText('// mine');

    await dialog.getByLabel('Name of a new snippet').fill('zigzag');
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('region', { name: 'zigzag' })).toBeVisible();
    await write('print(`${1}$2`);');
    await button(dialog, 'Close').click();
    await expect(editor(page)).toHaveText('// mine');

    await page.reload();
    await openProblem(page, 'range-sums');
    await expect(editor(page)).toHaveText('// mine');
    await editor(page).click();
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('\nzigz');
    await page.getByRole('option', { name: /^zigzag/ }).click();
    await expect(editor(page)).toContainText('print(`${1}$2`);');

    await openProblem(page, 'two-sum');
    await expect(editor(page)).toContainText('function twoSum');
    await storeInterview(page, 'nim');
    await expect(editor(page)).toContainText('readFileSync');
    await expect(button(page, 'Template and snippets')).toHaveCount(0);
  });
});
