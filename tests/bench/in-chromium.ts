import { execFileSync } from 'node:child_process';
import { sum } from '../../judge/base/sequences.ts';
import { openProblem, paste } from '../support/page.ts';
import { serveSite } from '../support/site.ts';
import {
  compare,
  failsEarly,
  lookUp,
  mb,
  ms,
  repeated,
  report,
  timed,
  workload,
  WORKLOADS,
} from './measure.ts';

/** From the click until the frame after the verdict appears, by the page's own clock. */
const timeClick = (page, name, verdict) =>
  page.evaluate(
    async ([name, verdict]) => {
      const status = document.querySelector('[role=status]');
      const start = performance.now();
      [...document.querySelectorAll('button')].find((b) => b.textContent.trim() === name).click();
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (status.textContent.includes('…')) return;
          observer.disconnect();
          requestAnimationFrame(resolve);
        });
        observer.observe(status, { subtree: true, childList: true, characterData: true });
      });
      if (!status.textContent.includes(verdict)) throw new Error(status.textContent);
      return performance.now() - start;
    },
    [name, verdict],
  );

/** The app takes the same code within a second for a double press. */
export async function clickToVerdict(page, name, verdict) {
  const took = await timeClick(page, name, verdict);
  await page.waitForTimeout(Math.max(0, 1000 - took));
  return took;
}

async function memoryOf(browser, page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const pids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const resident = execFileSync('ps', ['-o', 'rss=', '-p', pids.join()], { encoding: 'utf8' });
  return `${mb(usedSize)} heap, ${mb(1024 * sum(resident.trim().split(/\s+/).map(Number)))} resident`;
}

export async function judgingInChromium(browser, page) {
  const stockSite = await serveSite('dist/bench/page');
  const stock = await browser.newPage();
  await stock.goto(stockSite.url);
  let longest = 0;
  for (const id of WORKLOADS) {
    const { job } = await workload(id);
    await openProblem(page, id);
    await paste(page, job.source);
    await clickToVerdict(page, 'Submit', 'Accepted');
    // The gaps between back-to-back timers bound every task from above.
    const stopWatching = await page.evaluateHandle(() => {
      let [last, gap] = [performance.now(), 0];
      const timer = setInterval(() => {
        gap = Math.max(gap, performance.now() - last);
        last = performance.now();
      }, 4);
      return () => (clearInterval(timer), gap);
    });
    await clickToVerdict(page, 'Submit', 'Accepted');
    longest = Math.max(longest, await stopWatching.evaluate((stop) => stop()));
    await compare(
      `Chromium: accepted reference solution, warm, ${id}`,
      () => clickToVerdict(page, 'Submit', 'Accepted'),
      () => timed(() => stock.evaluate((job) => window.judgeWithStock(job), job)),
    );
  }
  report('Chromium: longest main-thread pause while judging', ms(longest));
  await stock.close();
  stockSite.close();

  const puzzle = await workload('sliding-puzzle');
  await openProblem(page, 'sliding-puzzle');
  await paste(page, lookUp(puzzle.job));
  const all = await repeated(() => clickToVerdict(page, 'Submit', 'Accepted'));
  report('Chromium: overhead for a trivial case', ms(all / puzzle.job.suite.length));

  const { job } = await workload('open-the-lock');
  await openProblem(page, 'open-the-lock');
  const afterEdit = (source, name, verdict) => async (round) => {
    await paste(page, `${source}// ${round}`);
    await page.waitForTimeout(1000);
    return clickToVerdict(page, name, verdict);
  };
  report(
    'Chromium: Run on the examples',
    ms(await repeated(afterEdit(job.source, 'Run', 'Accepted'), 7)),
  );
  const noWrap = job.source.replace('[1, 9]', '[1]');
  report(
    'Chromium: Submit that fails early',
    ms(await repeated(afterEdit(noWrap, 'Submit', 'Wrong'), 7)),
  );

  for (let round = 1; round <= 200; round++) {
    await paste(page, failsEarly(job.source, round));
    await timeClick(page, 'Submit', 'Wrong');
    if (round === 20 || round === 200) {
      report(`Chromium: memory after ${round} submissions`, await memoryOf(browser, page));
    }
  }
}
