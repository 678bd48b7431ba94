import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser-test.ts';
import { button, judge, openProblem, paste, shown } from '../support/page.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });

test('the visualiser steps, edits and exports', async ({ page }) => {
  await openProblem(page, 'visit-all-nodes');
  await button(page, 'Visualise').first().click();
  await page.getByLabel('Preset').selectOption({ label: 'Line' });
  await expect(page.getByText('0 / 9')).toBeVisible();
  for (let i = 0; i < 6; i++) await button(page, 'Step forward').click();
  await expect(page.getByText('011 → 111')).toBeVisible();
  await expect(region(page, 'Queue').locator('code')).toHaveText(['(0, 011)', '(2, 111)']);
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('From (1, 011), return to node 0')).toBeVisible();
  await button(page, 'Play').click();
  await expect(page.getByText('is a goal: 2 steps')).toBeVisible();

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export SVG').click(),
  ]);
  const svg = readFileSync(await file.path(), 'utf8');
  const panels = (text) =>
    new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('.panel').length;
  expect(await page.evaluate(panels, svg)).toBe(4);

  await button(page, 'Edit').click();
  await button(page, 'Edge 0–1').click();
  await expect(page.getByText('Node 0 would have no edge')).toBeVisible();
  await button(page, 'Edge 0–2').press('Enter');
  await expect(page.getByRole('dialog').getByText('[[1,2],[0,2],[0,1]]')).toBeVisible();
  await button(page, 'Randomize').click();
  await button(page, 'To the end').click();
  await expect(page.getByText('Goal reached')).toBeVisible();
});

test('the pseudocode follows the search, and a click changes a cell', async ({ page }) => {
  await openProblem(page, 'binary-matrix-path');
  await button(page, 'Visualise').first().click();
  for (let i = 0; i < 2; i++) await button(page, 'Step forward').click();
  await expect(page.locator('[aria-current=step]')).toContainText('take the oldest state');
  await button(page, 'Edit').click();
  await button(page, 'Row 0, column 0: 0').click();
  await expect(page.getByLabel('Input to search')).toHaveValue(/^grid = \[\s*\[1,/);
});

test('a drawing too large for its room keeps the current state in view', async ({ page }) => {
  await openProblem(page, 'level-order');
  await button(page, 'Visualise').first().click();
  await button(page, 'Edit').click();
  await page.getByLabel('Input to search').fill(JSON.stringify([...Array(90).keys()]));
  await button(page, 'Apply').click();
  await expect(page.getByText('0 / 180')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('in the queue');
  const current = page.getByRole('group', { name: 'The drawing' }).locator('.current');
  for (const step of ['93', '95', '152', '153']) {
    await page.getByLabel('Timeline').fill(step);
    await expect(current).toBeInViewport({ ratio: 0.9 });
  }
});

test('the puzzle can be raced and played', async ({ page }) => {
  await openProblem(page, 'sliding-puzzle');
  await button(page, 'Visualise').first().click();
  await button(page, 'Play by hand').click();
  await button(page, 'Slide 1').click();
  await expect(page.getByText('Tile 1 does not share a side with the gap')).toBeVisible();
  await button(page, 'Slide 5').click();
  await expect(page.getByText('That is the optimum')).toBeVisible();

  await button(page, 'Side by side').click();
  await button(page, 'Play by hand').click();
  await expect(page.getByText('Solved in 1 slide')).toBeVisible();

  await button(page, 'Side by side').click();
  await page.getByLabel('Preset').selectOption({ label: 'The hardest board' });
  await expect(region(page, 'BFS')).toContainText('359 states');
  await button(page, 'To the end').click();
  await expect(page.getByText('Done: 21 slides')).toHaveCount(3);
  await expect(page.getByRole('dialog').getByRole('img', { name: '123/450' })).toHaveCount(3);
  await button(page, 'Play by hand').click();
  await expect(page.getByText('0 slides')).toBeVisible();
  await button(page, 'Side by side').click();
  await expect(page.getByText('Done: 21 slides')).toHaveCount(3);

  await page.getByLabel('Preset').selectOption({ label: 'Example 2' });
  await button(page, 'Play by hand').click();
  await expect(page.getByText('No solution exists. Read row by row')).toBeVisible();
});

test('the replay runs to a breakpoint and back, and opens on an error', async ({ page }) => {
  const locals = region(page, 'Local variables');
  await openProblem(page, 'open-the-lock');
  await paste(page, shown('open-the-lock'));
  await button(page, 'Replay').first().click();
  await page.getByRole('dialog').locator('.line-numbers', { hasText: /^22$/ }).click();
  await page.keyboard.press('PageDown');
  // A change is told against the step that was last shown.
  await expect(locals).toContainText('turns = 0');
  await button(page, 'Next breakpoint hit').click();
  await expect(locals).toContainText('turns = 1 changed');
  await button(page, 'Previous breakpoint hit').click();
  await expect(locals).toContainText('turns = 0');
  await expect(page.locator('.replayed-number')).toHaveText('22');
  await button(page, 'Items of nextLevel').click();
  await expect(locals).toContainText('7 = "0009"');
  await button(page, 'Close').click();

  await judge(
    page,
    'Run',
    'function openLock() {\n  const q = [];\n  return q[0].x;\n}',
    'Runtime Error',
  );
  await button(region(page, 'Cases and results'), 'Replay').click();
  await expect(page.locator('.replayed-number')).toHaveText('3');
  await expect(locals).toContainText('q = []');
});

test('the replay shows a return’s value, and its keys work after any click', async ({ page }) => {
  await openProblem(page, 'tree-depth');
  await paste(
    page,
    'const maxDepth = (root) =>\n  root ? 1 + Math.max(maxDepth(root.left), maxDepth(root.right)) : 0;',
  );
  await button(page, 'Replay').first().click();
  const timeline = page.getByLabel('Timeline');
  await button(page, 'Step in').click();
  await page.getByRole('dialog').locator('.view-lines').click();
  await page.keyboard.press('ArrowUp');
  await expect(region(page, 'Return value')).toContainText(/return = \d/);
  await page.keyboard.press('Shift+ArrowUp');
  await expect(timeline).toHaveValue('0');

  await page.getByLabel('Speed').click();
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect(timeline).toHaveValue('1');
  await button(page, 'To the start').click();
  await page.keyboard.press('Space');
  await expect(timeline).not.toHaveValue('0');
});

test('a click adds an edge, and the pseudocode counts prerequisites off', async ({ page }) => {
  await openProblem(page, 'course-schedule');
  await button(page, 'Visualise').first().click();
  await expect(page.getByLabel('Pseudocode')).toContainText('cross off that prerequisite');
  await button(page, 'Edit').click();
  await button(page, 'prerequisites: 0,0').click();
  await expect(page.getByLabel('Input to search')).toHaveValue(/\[0,0\]\s*\]/);
});
