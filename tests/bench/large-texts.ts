/** How long the page pauses on 7 MB of input or output. */
import { largest } from '../../judge/base/sequences.ts';
import { COMPANION } from '../support/packages.ts';
import {
  bring,
  button,
  editor,
  openProblem,
  paste,
  shown,
  status,
  value,
} from '../support/page.ts';
import { scratchFile } from '../support/scratch.ts';
import { ms, report } from './measure.ts';

/** A million lines, which are harder on a page than one long line. */
const TEXT = Array.from({ length: 1e6 }, (_, i) => `${100_000 + ((i * 7919) % 900_000)}\n`).join(
  '',
);

const printing = (text) =>
  `const all = require('fs').readFileSync(0, 'utf8');\nprocess.stdout.write(${text});`;
const ECHO = printing('all');
const WRONG_AT_THE_END = printing("all.length > 99 ? all.slice(0, -7) + '0' : all");

const WRONG_WHEN_LARGE = shown('range-sums', 'prefix-sums').replace(
  'console.log(',
  'if (n + q > 3e5) answers[q - 1]++;\nconsole.log(',
);

/** For saving, and whatever else follows what is on show. */
const AFTERMATH_MS = 1500;

/** The gaps between back-to-back timers bound every task from above. */
function watchTimers() {
  let [last, gap] = [performance.now(), 0];
  const timer = setInterval(() => {
    gap = Math.max(gap, performance.now() - last);
    last = performance.now();
  }, 4);
  return () => (clearInterval(timer), gap);
}

/** Unlike a gap, a task's own processor time leaves out the waits of a busy machine. */
function longestTask({ traceEvents }) {
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = traceEvents.filter((event) => event.tdur && mains.includes(threadOf(event)));
  return largest(tasks.map(({ tdur }) => tdur / 1000));
}

export async function onLargeTexts(browser, page) {
  page.setDefaultTimeout(120_000);
  async function measure(what, act) {
    await page.waitForTimeout(AFTERMATH_MS);
    await browser.startTracing(page, { categories: ['toplevel'] });
    const stop = await page.evaluateHandle(watchTimers);
    await act();
    await page.waitForTimeout(AFTERMATH_MS);
    const gap = await stop.evaluate((stop) => stop());
    const task = longestTask(JSON.parse(await browser.stopTracing()));
    report(`Longest pause: ${what}`, `${ms(gap)}  (longest task ${ms(task)} of processor time)`);
  }
  const press = (name, verdict, label) => async () => {
    await button(page, name).click();
    await status(page).getByText(verdict).waitFor();
    if (label) await value(page, label).waitFor();
  };
  const waitForFinder = () => page.getByRole('region', { name: 'Findings' }).waitFor();

  await bring(page, { ...COMPANION, tests: [{ input: '1\n', output: '1\n' }] });
  await paste(page, ECHO);
  await press('Run', 'Samples passed')();
  await page.getByRole('tab', { name: 'Cases' }).click();
  await measure('a file of 7 MB is added', async () => {
    await page.locator('input[type=file]').setInputFiles(scratchFile('large.txt', TEXT));
    await page.getByText('with nothing to compare').waitFor();
  });
  await measure('it is run, and prints 7 MB', press('Run', '1 not compared', 'Output'));
  await measure('that output is kept', () => button(page, 'Keep as expected').click());
  await paste(page, WRONG_AT_THE_END);
  await measure('a run differs from it on the last line', press('Run', 'Wrong Answer', 'Actual'));

  await page.getByRole('tab', { name: 'Cases' }).click();
  await button(page, 'Add case').click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), `1\n${TEXT}`);
  await measure('7 MB are pasted as a case', async () => {
    await page.getByRole('textbox', { name: /^Input/ }).press('ControlOrMeta+v');
    await page.getByText('Too large to edit here').waitFor();
  });
  await editor(page).click();
  await measure('typing, with that case stored', () =>
    page.keyboard.type('  1234', { delay: 150 }),
  );

  await page.goto('#/new');
  await page
    .locator('input[type=file][multiple]')
    .setInputFiles(['1.in', '1.ans'].map((name) => scratchFile(name, TEXT)));
  await paste(page, WRONG_AT_THE_END);
  await measure('Submit fails a test of 7 MB in and out', async () => {
    await press('Submit', 'Wrong Answer', 'Actual')();
    await button(page, 'My answer is wrong: look for the bug').click();
    await waitForFinder();
  });

  await openProblem(page, 'range-sums');
  await paste(page, WRONG_WHEN_LARGE);
  await measure('Submit fails a large case of Range Sums', async () => {
    await press('Submit', 'Wrong Answer', 'Actual')();
    await waitForFinder();
    await page.getByRole('group', { name: 'Why' }).waitFor();
  });
}
