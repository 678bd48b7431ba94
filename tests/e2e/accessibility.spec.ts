import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser-test.ts';
import {
  button,
  editor,
  endSession,
  judge,
  openProblem,
  shown,
  showReason,
  tab,
} from '../support/page.ts';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

const GENES = shown('gene-mutation');

const smallTargets = (page) =>
  page
    .locator('.button, [role=tab], select')
    .evaluateAll((controls) =>
      controls
        .filter(
          ({ offsetWidth, offsetHeight }) =>
            offsetWidth && Math.min(offsetWidth, offsetHeight) < 40,
        )
        .map(({ outerHTML }) => outerHTML.slice(0, 150)),
    );

async function audit(page, screen) {
  // What is about to be replaced is dimmed.
  await page.locator('.side[aria-busy=true]').waitFor({ state: 'detached' });
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const found = serious.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`),
  );
  expect.soft(found, screen).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${screen} fits`).toBeLessThanOrEqual(0);
  if (page.viewportSize().width < 500) expect.soft(await smallTargets(page), screen).toEqual([]);
}

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
]) {
  test(`axe finds nothing serious in ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    const close = () => button(page, 'Close').click();

    await page.goto('');
    await page.evaluate(AXE);
    await expect(button(page, 'Skip')).toBeVisible();
    await audit(page, 'welcome');
    await openProblem(page, 'gene-mutation');
    await button(page, 'Lesson').click();
    await expect(page.getByRole('dialog')).toContainText('BFS never needed a grid');
    await audit(page, 'lesson');
    await close();
    await button(page, 'Add case').click();
    await audit(page, 'statement and cases');
    await judge(page, 'Submit', GENES.replace('Gene, 0]', 'Gene, 1]'), 'Wrong Answer');
    await showReason(page);
    await tab(page, 'Notes').click();
    await audit(page, 'failure and notes');
    await judge(page, 'Submit', GENES, 'Accepted');
    await tab(page, 'Editorial').click();
    await page.getByText('for each group of cases').click();
    await audit(page, 'success and editorial');
    await tab(page, 'Submissions').click();
    await page.getByRole('button', { name: /^Wrong Answer/ }).click();
    await judge(page, 'Run', GENES, 'Accepted');
    await audit(page, 'run and submissions');
    await button(page, 'Compare with draft').click();
    await expect(page.locator('dialog .line-insert').first()).toBeVisible();
    await audit(page, 'diff');
    await close();
    for (const view of ['Visualise', 'Replay']) {
      await button(page, view).first().click();
      await button(page, 'To the end').click();
      await audit(page, view);
      await close();
    }
    await button(page, 'Settings').click();
    await expect(page.getByLabel('Theme')).toBeVisible();
    await audit(page, 'settings');
    await close();

    for (const hash of [
      '#/',
      '#/problems',
      '#/manual/command',
      '#/plans',
      '#/progress',
      '#/contest',
      '#/nowhere',
      '#/interview',
    ]) {
      await page.goto(hash);
      await page.getByRole('heading', { level: 1 }).waitFor();
      await audit(page, hash);
    }
    await button(page, 'Start').click();
    await expect(editor(page)).toBeVisible();
    await endSession(page);
    await audit(page, 'interview summary');
  });
}

test('the keyboard reaches the editor at once, leaves it, and is never dropped', async ({
  page,
}) => {
  await openProblem(page, 'gene-mutation');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const input = page.getByRole('textbox', { name: /^Solution/ });
  await expect(input).toBeFocused();
  await expect(page.getByText('To leave the editor: Ctrl+M')).toBeVisible();
  await page.keyboard.press('Control+m');
  await page.keyboard.press('Tab');
  await expect(input).not.toBeFocused();

  await judge(page, 'Submit', GENES, 'Accepted');
  for (const name of ['Keep testing', 'Stop', 'Keep testing']) {
    await button(page, name).press('Enter');
    await expect(page.getByRole('tabpanel', { name: 'Result' })).toBeFocused();
  }
});
