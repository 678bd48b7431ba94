import { expect, test } from '../support/browser-test.ts';
import {
  button,
  editor,
  endSession,
  holdJudge,
  inStore,
  judge,
  openProblem,
  paste,
  restore,
  setDate,
  STAIRS,
  status,
  storeInterview,
  tab,
  untilMeasured,
} from '../support/page.ts';

const DAY_MS = 24 * 3600 * 1000;

test('a solved problem is graded, comes due, and is reviewed from a blank editor', async ({
  page,
}) => {
  await openProblem(page, STAIRS.id);
  await page.getByRole('button', { name: 'Show hint 1' }).click();
  await button(page, 'Add case').click();
  await page.getByRole('textbox', { name: /^Input/ }).fill('7');
  await judge(page, 'Submit', `// my draft\n${STAIRS.right}`, 'Accepted');
  await expect(button(page, 'Hard')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Again').click();
  await expect(page.getByText('Next review tomorrow')).toBeVisible();
  await page.goto(`#/review/${STAIRS.id}`);
  await expect(page.getByText('You have done this problem today')).toBeVisible();

  await page.goto('#/progress');
  await setDate(page, Date.now() + 2 * DAY_MS);
  await page.reload();
  await page.getByRole('link', { name: /^Review .*Stairs/ }).click();
  await expect(editor(page)).toContainText('@param');
  await judge(
    page,
    'Submit',
    STAIRS.right.replace('let below', 'if (n === 7) return 9;\nlet below'),
    'Wrong Answer',
  );
  await expect(page.getByRole('button', { name: /^Case 1.*Wrong Answer/ })).toBeVisible();
  await paste(page, STAIRS.right);
  await button(page, 'Submit').click();
  const summary = page.getByRole('dialog', { name: 'Review summary' });
  await expect(button(summary, 'Good')).toHaveAttribute('aria-pressed', 'true');
  await summary.getByRole('link', { name: 'Done' }).click();
  await expect(page.getByRole('region', { name: 'From your plan' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Due for review' })).toHaveCount(0);
  expect((await inStore(page, 'texts', 'get', [STAIRS.id, 'draft/js'])).text).toContain('my draft');
});

test('an interview hides help, survives a reload and ends with a summary', async ({
  page,
  clock,
}) => {
  await clock.install();
  await page.goto('#/interview');
  await button(page, 'Start').click();
  await paste(page, '// so far');
  const title = await page.getByRole('heading', { level: 1 }).textContent();
  await expect(page.getByRole('tab')).toHaveText(['Description', 'Cases', 'Result']);
  await expect(page.locator('.tag').or(page.getByText(/^(Hints|easy|medium|hard)$/))).toHaveCount(
    0,
  );

  await clock.fastForward('10:00');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(editor(page)).toHaveText('// so far');
  await expect(page.getByRole('timer')).toContainText(/^(20:00|19:\d\d)/);
  await clock.fastForward('21:00');
  await expect(page.getByRole('dialog', { name: 'Interview summary' })).toContainText(
    'Time ran out',
  );
  await page.getByRole('link', { name: 'Done' }).click();
  const past = page.getByRole('region', { name: 'Past interviews' });
  await expect(past.getByRole('link')).toHaveText(title);
  await expect(past).toContainText('Time ran out');
  await page.getByRole('link', { name: 'Problems' }).click();
  await page.getByRole('listitem').getByText(title, { exact: true }).click();
  await restore(page, /From a review, interview or contest/);
  await expect(editor(page)).toHaveText('// so far');
});

test('an Accepted on earlier tests says so, and can be judged again', async ({ page }) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await untilMeasured(page);
  const [submission] = await inStore(page, 'submissions', 'getAll');
  const older = { ...submission, suiteHash: 'older' };
  await inStore(page, 'submissions', 'put', older);
  await inStore(page, 'histories', 'put', {
    problemId: older.problemId,
    text: JSON.stringify([older]),
  });
  await page.goto('#/problems');
  await page.reload();
  await page.getByRole('searchbox').fill(STAIRS.id);
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await page.getByRole('link', { name: 'accepted on earlier tests' }).click();
  await button(page, 'Judge it again').click();
  await expect(status(page)).toContainText('Accepted');
  await expect(button(page, 'Judge it again')).toHaveCount(0);
});

test.describe(() => {
  test.use({ checksTypes: true });

  test('settings are kept, Vim spares the clipboard, and a reset can be undone', async ({
    page,
  }) => {
    await openProblem(page, STAIRS.id);
    await button(page, 'Settings').click();
    await page.getByLabel('Vim mode').check();
    await page.getByLabel('Tab width').selectOption('4');
    await page.getByLabel('Theme').selectOption('dark');
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(page.getByText('--NORMAL--')).toBeVisible();

    const draft = async () => (await inStore(page, 'texts', 'get', [STAIRS.id, 'draft/js']))?.text;
    await paste(page, 'gone();\nif(a){\nb()\n}');
    await page.keyboard.press('Escape');
    await page.keyboard.type('ggdd');
    await button(page, 'Format the code').click();
    await expect.poll(draft).toBe('if (a) {\n    b()\n}');
    await editor(page).click();
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Control+c');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('if (a)');

    await button(page, 'Reset to the starter').click();
    await expect(editor(page)).toContainText('@param');
    await button(page, 'Undo').click();
    await expect(editor(page)).toContainText('b()');
    await button(page, 'Reset to the starter').click();
    for (const language of ['ts', 'js']) await page.getByLabel('Language').selectOption(language);
    await editor(page).click();
    await page.keyboard.press('Control+z');
    await expect(editor(page)).toContainText('b()');
  });
});

/** An interview, as the app would have stored it on drawing this problem. */
async function startInterview(page, problemId) {
  await storeInterview(page, problemId);
  await expect(editor(page)).toBeVisible();
}

const summaryOf = (page) => page.getByRole('dialog', { name: 'Interview summary' });

test('a second tab is offered the interview that is running', async ({ page, context }) => {
  const other = await context.newPage();
  for (const one of [page, other]) await one.goto('#/interview');
  await expect(button(other, 'Start')).toBeEnabled();
  await button(page, 'Start').click();
  await paste(page, '// begun in the first');
  await button(other, 'Go on with it here').click();
  await expect(editor(other)).toHaveText('// begun in the first');
});

test('ending an interview asks first, waits for a verdict, and keeps all code', async ({
  page,
  context,
}) => {
  await startInterview(page, STAIRS.id);
  const idle = await context.newPage();
  await idle.goto('#/interview');
  await expect(editor(idle)).toBeVisible();
  await button(page, 'End the interview').click();
  await button(page, 'Keep going').click();
  await paste(page, STAIRS.right);
  const release = await holdJudge(page);
  await button(page, 'Submit').click();
  await endSession(page);
  for (const one of [page, idle])
    await expect(one.getByText('Waiting for the verdict')).toBeVisible();
  await release();
  await button(page, 'Skip').click();
  await expect(summaryOf(page)).toContainText('Solved');

  await button(page, 'Close').click();
  await judge(page, 'Submit', STAIRS.wrong, 'Wrong Answer');
  await button(page, 'Summary').click();
  await expect(page.getByRole('row', { name: 'Failed submits' })).toHaveText(/0$/);
  await page.getByRole('link', { name: 'Done' }).click();
  await openProblem(page, STAIRS.id);
  await restore(page, /From a review, interview or contest/);
  await expect(editor(page)).toHaveText(STAIRS.wrong);
});

test('an editorial that is read after an interview counts against the solve', async ({ page }) => {
  await startInterview(page, STAIRS.id);
  await endSession(page);
  await button(summaryOf(page), 'Close').click();
  await tab(page, 'Editorial').click();
  await button(page, 'Show the editorial').click();
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await expect(button(page, 'Again')).toHaveAttribute('aria-pressed', 'true');
});

test('an abandoned interview gets no grade, and one that runs shows on every page', async ({
  page,
}) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await startInterview(page, STAIRS.id);
  await paste(page, '// begun');
  await page.goto('#/progress');
  await expect(page.getByRole('link', { name: /Interview running/ })).toBeVisible();

  await setDate(page, Date.now() + 9 * DAY_MS);
  await page.reload();
  await page.goto('#/interview');
  await expect(summaryOf(page)).toContainText('gets no grade');
  expect(await inStore(page, 'reviews', 'count')).toBe(1);
});

test('an interview outlives a reload in mid-submit and the loss of localStorage, and shows only its own evidence', async ({
  page,
}) => {
  await openProblem(page, STAIRS.id);
  await judge(page, 'Submit', STAIRS.right, 'Accepted');
  await startInterview(page, STAIRS.id);
  await page.getByLabel('Language').selectOption('ts');
  await paste(page, '// a false start');
  await page.getByLabel('Language').selectOption('js');
  await paste(page, `${STAIRS.right}// again`);
  await holdJudge(page);
  await button(page, 'Submit').click();
  await expect.poll(() => inStore(page, 'texts', 'count')).toBe(3);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await button(page, 'Skip').click();
  await expect(summaryOf(page)).toContainText('Solved');
  await expect(summaryOf(page)).toContainText('already had a grade');
  await expect(summaryOf(page)).not.toContainText('Suggested grade');

  await page.getByRole('link', { name: 'Make this code my draft' }).click();
  await expect(editor(page)).toContainText('// again');
  await page.getByLabel('Language').selectOption('ts');
  await expect(editor(page)).toContainText('climbStairs');
});

test('an interview whose problem is gone can be left', async ({ page }) => {
  await storeInterview(page, 'own-gone');
  await button(page, 'Start another interview').click();
  await page.reload();
  await expect(button(page, 'Start')).toBeEnabled();
});
