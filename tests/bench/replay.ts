import { button, openProblem, paste, shown } from '../support/page.ts';
import { median, ms, report } from './measure.ts';

/** Moves the timeline, and waits until the frame after the new state has been drawn. */
const moveTo = (page, step) =>
  page.evaluate(async (step) => {
    const start = performance.now();
    const slider = document.querySelector('[aria-label=Timeline]');
    slider.value = step;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('dialog [aria-busy=true]'));
    return performance.now() - start;
  }, step);

async function measure(page, view) {
  await page
    .getByRole('region', { name: 'Cases and results' })
    .getByRole('button', { name: view })
    .click();
  const last = Number(await page.getByLabel('Timeline').getAttribute('max'));
  const [jumps, steps] = [[], []];
  for (const share of [0.99, 0.2, 0.9, 0.5, 0.7])
    jumps.push(await moveTo(page, Math.round(share * last)));
  // At the pace of a held key, far enough to cross several windows.
  for (let i = 1; i <= 150; i++) {
    await page.waitForTimeout(30);
    steps.push(await moveTo(page, Math.round(0.7 * last) - i));
  }
  const spread = (times) => `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`;
  report(`Chromium: ${view}, a jump in ${last} steps`, spread(jumps));
  report(`Chromium: ${view}, a step to a neighbour`, spread(steps));
  await button(page, 'Close').click();
}

export async function replaying(_browser, page) {
  await openProblem(page, 'open-the-lock');
  await paste(page, shown('open-the-lock'));
  await button(page, 'Add case').click();
  await page.getByRole('textbox', { name: /^Input/ }).fill('[] "5555"');
  await page.getByText('0 of 20').waitFor();
  for (const view of ['Visualise', 'Replay']) await measure(page, view);
}
