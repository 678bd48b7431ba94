import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { button, editor, judge, openProblem, shown, tab } from '../support/page.ts';

const WALK = shown('visit-all-nodes');

async function audit(page, screen) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const found = serious.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`),
  );
  expect.soft(found, screen).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${screen} fits`).toBeLessThanOrEqual(0);
}

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
]) {
  test(`axe finds nothing serious in ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    const close = () => button(page, 'Close').click();

    await openProblem(page, 'visit-all-nodes');
    await button(page, 'Lesson').click();
    await expect(page.getByRole('dialog')).toContainText('bits of one integer');
    await audit(page, 'lesson');
    await close();
    await button(page, 'Add case').click();
    await audit(page, 'statement and cases');
    await judge(page, 'Submit', WALK.replace('steps = 0', 'steps = 1'), 'Wrong Answer');
    await button(page, 'Likely cause').click();
    await tab(page, 'Notes').click();
    await audit(page, 'failure and notes');
    await judge(page, 'Submit', WALK, 'Accepted');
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
    await audit(page, 'settings');
    await close();

    for (const hash of ['#/', '#/progress', '#/nowhere', '#/interview']) {
      await page.goto(hash);
      await page.getByRole('heading', { level: 1 }).waitFor();
      await audit(page, hash);
    }
    await button(page, 'Start').click();
    await expect(editor(page)).toBeVisible();
    await button(page, 'End the interview').click();
    await audit(page, 'interview summary');
  });
}
