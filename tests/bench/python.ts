import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { submit } from '../../judge/judging/judge.ts';
import { shownFor } from '../../judge/languages/shown.ts';
import { catalogue } from '../../problems/catalogue.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { openProblem, paste } from '../support/page.ts';
import { clickToVerdict } from './in-chromium.ts';
import { compare, ms, repeated, report, timed, workload, WORKLOADS } from './measure.ts';

/** Judges the same cases with no metering and no isolation, and gives the milliseconds it took. */
const UNMETERED = `
from collections import *; from functools import *; from heapq import *; from itertools import *
from math import inf; from string import *; from typing import List, Optional
import json, time
def judge(text):
    job = json.loads(text)
    start = time.perf_counter()
    exec(job["source"], globals())
    for case in job["suite"]:
        answer = getattr(Solution(), job["functionName"])(*json.loads(case["args"]))
        assert json.dumps(answer, separators=",:") == case["expected"]
    return 1000 * (time.perf_counter() - start)
`;

export function onNative(job) {
  const script = `${UNMETERED}\nimport sys; print(judge(sys.stdin.read()))`;
  const { stdout, stderr, status } = spawnSync('python3', ['-c', script], {
    input: job,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return Number(stdout);
}

export async function pythonOnNode() {
  const pool = createNodePool(resolve('dist/cli'));
  const timeOf = (problem, source, suite) =>
    timed(async () => {
      const { verdict } = await submit({ problem, pool }, { source, language: 'py' }, suite);
      if (verdict !== 'accepted') throw new Error(`${problem.spec.id} got ${verdict}.`);
    });
  const plainOf = ({ spec }) => shownFor(spec, 'py')[0].source;

  const { loadPyodide } = await import('pyodide');
  const onStock = (await loadPyodide()).runPython(`${UNMETERED}\njudge`);
  const native = spawnSync('python3', ['-V'], { encoding: 'utf8' }).stdout?.trim();
  if (!native) report('Python: against native CPython', 'python3 is not installed');
  for (const id of WORKLOADS) {
    const { problem, job } = await workload(id);
    const text = JSON.stringify({ ...job, source: plainOf(problem) });
    const ours = () => timeOf(problem, plainOf(problem), job.suite);
    await compare(`Python: against stock Pyodide, ${id}`, ours, () => onStock(text));
    if (native) await compare(`Python: against ${native}, ${id}`, ours, () => onNative(text));
  }

  const squares = await catalogue.open('perfect-squares');
  const trivial = Array(2000).fill({ args: '[1]', expected: '1' });
  const all = await repeated(() => timeOf(squares, 'def numSquares(n): return 1', trivial));
  report('Python: overhead for a trivial case', ms(all / trivial.length));

  const times = [];
  for (const { id } of catalogue.list()) {
    const problem = await catalogue.open(id);
    times.push({ id, time: await timeOf(problem, plainOf(problem), await problem.oracle.suite()) });
  }
  times.sort((a, b) => a.time - b.time);
  for (const [title, share] of Object.entries({ median: 0.5, 'ninth decile': 0.9, slowest: 1 })) {
    const { id, time } = times[Math.ceil(share * times.length) - 1];
    report(`Python: reference solution accepted, ${title}`, `${ms(time)}  (${id})`);
  }
  pool.close();
}

export async function pythonInChromium(_browser, page) {
  const { spec } = await catalogue.open('open-the-lock');
  const { source } = shownFor(spec, 'py')[0];
  await openProblem(page, spec.id);
  await page.getByLabel('Language').selectOption('py');
  await paste(page, source);
  await clickToVerdict(page, 'Run', 'Accepted');

  const afterEdit = async (round) => {
    await paste(page, `${source}# ${round}`);
    await page.waitForTimeout(1000);
    return clickToVerdict(page, 'Run', 'Accepted');
  };
  report('Python in Chromium: Run on the examples', ms(await repeated(afterEdit, 7)));

  async function fromCache() {
    await page.getByLabel('Language').selectOption('js');
    await page.reload();
    await page.waitForTimeout(3000);
    return timed(async () => {
      await page.getByLabel('Language').selectOption('py');
      await clickToVerdict(page, 'Run', 'Accepted');
    });
  }
  report('Python in Chromium: from choosing it to a result, cached', ms(await repeated(fromCache)));
}
