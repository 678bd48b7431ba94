import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/browser-test.ts';
import { scratch } from '../support/command.ts';
import { button, editor, judge, paste, STAIRS, tab, untilMeasured } from '../support/page.ts';
import { serveAsCommand } from '../support/site.ts';

const isCurrent = (page) => expect(button(page, 'Folder is current')).toBeVisible();

/** The private file system stands in for the user's disk. Its handles are of the same kind as the picker's. */
function pickPrivateFolder() {
  window.showDirectoryPicker = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle('Practice', { create: true });
  const { values } = FileSystemDirectoryHandle.prototype;
  FileSystemDirectoryHandle.prototype.values = function () {
    if (window.isForbidden) throw new DOMException('No.', 'NotAllowedError');
    return values.call(this);
  };
  FileSystemHandle.prototype.requestPermission = async () => void (window.isForbidden = false);
}

test('a wiped profile gets everything back from a picked folder', async ({
  page,
  context,
  baseURL,
}) => {
  await page.addInitScript(pickPrivateFolder);
  await page.goto('#/progress');
  await button(page, 'Choose a folder').click();
  await isCurrent(page);
  await button(page, 'Settings').click();
  await page.getByLabel('Theme').selectOption('dark');
  await page.keyboard.press('Escape');

  await page.evaluate(() => (window.isForbidden = true));
  await page.goto(`#/problems/${STAIRS.id}`);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await untilMeasured(page);
  await button(page, 'Folder is not current').click();
  await expect(page.getByRole('dialog')).toContainText('needs your permission');
  await button(page, 'Allow').click();
  await expect(
    page.getByText('All your work in this browser is saved in the folder'),
  ).toBeVisible();

  await page.goto('about:blank');
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(baseURL).origin,
    storageTypes: 'indexeddb,local_storage',
  });
  await page.goto('#/progress');
  await expect(page.getByText(/^0 of \d+$/).first()).toBeVisible();
  await button(page, 'Choose a folder').click();
  await expect(page.getByText(/^1 of \d+$/).first()).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.goto(`#/problems/${STAIRS.id}`);
  await expect(editor(page)).toContainText('let below');
});

test('two profiles on one served folder follow each other', async ({ page, elsewhere: other }) => {
  const root = join(scratch, 'two-profiles');
  const site = await serveAsCommand(root);
  await other.goto(`${site.url}#/progress`);
  await page.goto(`${site.url}#/problems/${STAIRS.id}`);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await untilMeasured(page);
  await expect(other.getByText(/^1 of \d+$/).first()).toBeVisible();
  await isCurrent(page);
  expect(readFileSync(join(root, `solutions/${STAIRS.id}.js`), 'utf8')).toBe(STAIRS.right);

  await other.goto(`${site.url}#/problems/${STAIRS.id}`);
  await tab(other, 'Notes').click();
  await other.getByRole('textbox', { name: 'Notes' }).fill('Two counts are enough.');
  await paste(page, '// from the first');
  await tab(page, 'Notes').click();
  await expect(page.getByRole('textbox', { name: 'Notes' })).toHaveValue('Two counts are enough.');
  await expect(editor(other)).toHaveText('// from the first');
  await expect(page.getByText('was set aside')).toHaveCount(0);
  await expect.poll(() => readdirSync(join(root, 'notes'))).toEqual([`${STAIRS.id}.md`]);

  writeFileSync(join(root, 'work/half.jsonl'), '{"format":"frontier-wo');
  await button(page, 'Check the folder').click();
  await expect(page.getByRole('dialog')).toContainText('work/half.jsonl is cut short');
  site.close();
  await expect(page.getByRole('dialog')).toContainText('The server does not answer');
});
