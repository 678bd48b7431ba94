import AxeBuilder from '@axe-core/playwright';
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
import { WALK_BY_BITS } from '../support/quick-solutions.ts';

const WALK = shown('visit-all-nodes');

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
  const { violations } = await new AxeBuilder({ page })
    // The app has no frames, and the usual mode opens another page to join their results.
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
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
    await expect(button(page, 'Skip')).toBeVisible();
    await audit(page, 'welcome');
    await openProblem(page, 'visit-all-nodes');
    await button(page, 'Lesson').click();
    await expect(page.getByRole('dialog')).toContainText('one integer’s bits');
    await audit(page, 'lesson');
    await close();
    await button(page, 'Add case').click();
    await audit(page, 'statement and cases');
    await judge(page, 'Submit', WALK.replace('steps = 0', 'steps = 1'), 'Wrong Answer');
    await showReason(page);
    await tab(page, 'Notes').click();
    await audit(page, 'failure and notes');
    await judge(page, 'Submit', WALK_BY_BITS, 'Accepted');
    await tab(page, 'Editorial').click();
    await page.getByText('for each group of cases').click();
    await audit(page, 'success and editorial');
    await tab(page, 'Submissions').click();
    await page.getByRole('button', { name: /^Wrong Answer/ }).click();
    await judge(page, 'Run', WALK, 'Accepted');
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
  await openProblem(page, 'visit-all-nodes');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const input = page.getByRole('textbox', { name: /^Solution/ });
  await expect(input).toBeFocused();
  await expect(page.getByText('To leave the editor: Ctrl+M')).toBeVisible();
  await page.keyboard.press('Control+m');
  await page.keyboard.press('Tab');
  await expect(input).not.toBeFocused();

  await judge(page, 'Submit', WALK_BY_BITS, 'Accepted');
  for (const name of ['Keep testing', 'Stop', 'Keep testing']) {
    await button(page, name).press('Enter');
    await expect(page.getByRole('tabpanel', { name: 'Result' })).toBeFocused();
  }
});

test('the reason for a verdict is in view at 1280×800', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const id of ['open-the-lock', 'visit-all-nodes']) {
    await openProblem(page, id);
    await judge(page, 'Submit', shown(id).replace(/(steps|turns) = 0/, '$1 = 1'), 'Wrong Answer');
    await expect(page.getByRole('button', { name: /^Show the/ })).toBeInViewport({ ratio: 1 });
    for (const name of ['Input', 'Actual', 'Why']) {
      await expect(page.getByRole('group', { name, exact: true }).last()).toBeInViewport({
        ratio: 1,
      });
    }
  }
});
