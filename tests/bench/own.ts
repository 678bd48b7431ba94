import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { showGas } from '../../judge/base/text.ts';
import { submit } from '../../judge/judging/judge.ts';
import { stress } from '../../judge/judging/stress.ts';
import { shownFor } from '../../judge/languages/shown.ts';
import { listingOf, newProblem } from '../../judge/own/format.ts';
import { openOwnProblem } from '../../judge/own/problem.ts';
import { withStressPrograms } from '../../judge/own/stress-programs.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { LARGEST, zipOf } from '../support/packages.ts';
import { median, ms, repeated, report, timed, workload } from './measure.ts';
import { onNative } from './python.ts';

const PROGRAMS = {
  js: { ...LARGEST, solution: LARGEST.wrong.replace('best = 0', 'best = -Infinity') },
  py: {
    solution: 'import sys\nprint(max(map(int, sys.stdin.read().split()[1:])))',
    brute: 'input()\nprint(sorted(map(int, input().split()))[-1])',
    generator:
      'import random\nsize = int(input().split()[1])\nprint(size)\nprint(*(random.randint(-9, 9) for _ in range(size)))',
  },
};

const FACTOR_PROBLEMS = [
  'open-the-lock',
  'visit-all-nodes',
  'number-of-islands',
  'word-ladder',
  'course-schedule',
];

const MILLION = `1000000\n${Array.from({ length: 1e6 }, (_, i) => (i * 7919) % 1e6).join(' ')}\n`;

function onNode(job) {
  const script = `const { source, functionName, suite } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
const solve = new Function(source + '; return ' + functionName)();
const cases = suite.map(({ args }) => JSON.parse(args));
const start = performance.now();
for (const args of cases) solve(...args);
console.log(performance.now() - start);`;
  return Number(execFileSync(process.execPath, ['-e', script], { input: job }));
}

export async function ownOnNode() {
  const pool = createNodePool(resolve('dist/cli'));
  const own = newProblem('', {
    title: 'Largest',
    examples: [{ input: MILLION, output: '999999' }],
  });
  const problem = openOwnProblem(own, listingOf(own), pool);
  for (const [language, sources] of Object.entries(PROGRAMS)) {
    const [solution, brute, generator] = [sources.solution, sources.brute, sources.generator].map(
      (source) => ({ source, language }),
    );
    const reading = await repeated(() =>
      timed(async () => {
        const { verdict } = await submit({ problem, pool }, solution, await problem.oracle.suite());
        if (verdict !== 'accepted') throw new Error(verdict);
      }),
    );
    report(`Own: reading a million numbers, ${language}`, ms(reading));
    const judge = { problem: withStressPrograms(problem, pool, { brute, generator }), pool };
    const took = await timed(() => stress(judge, solution, [], { seed: 1, cases: 3000 }));
    report(
      `Own: stress against a brute force, ${language}`,
      `${Math.round(3e6 / took)} cases a second`,
    );

    const factors = [];
    for (const id of FACTOR_PROBLEMS) {
      const load = await workload(id);
      const [reference] = shownFor(load.problem.spec, language);
      const { gas } = await submit({ problem: load.problem, pool }, reference, load.job.suite);
      factors.push(
        (1000 * gas) /
          { js: onNode, py: onNative }[language](
            JSON.stringify({ ...load.job, source: reference.source }),
          ),
      );
    }
    report(
      `Own: gas for a native second, ${language}`,
      `${showGas(median(factors))}  (${factors.map(showGas).join(', ')})`,
    );
  }
  pool.close();
}

export async function ownInChromium(_browser, page) {
  const cases = Array.from({ length: 200 }, (_, i) => [
    [`data/secret/${i}.in`, MILLION.slice(i * 30_000, i * 30_000 + 524_000)],
    [`data/secret/${i}.ans`, '1\n'],
  ]);
  const path = resolve('dist/bench/large.zip');
  writeFileSync(
    path,
    await zipOf({ 'problem.yaml': 'name: Large', ...Object.fromEntries(cases.flat()) }, 1),
  );
  await page.goto('#/new');
  await page.locator('input[type=file][multiple]').waitFor({ state: 'attached' });
  const stopWatching = await page.evaluateHandle(() => {
    let [last, gap] = [performance.now(), 0];
    const timer = setInterval(() => {
      if (location.hash === '#/new') gap = Math.max(gap, performance.now() - last);
      last = performance.now();
    }, 4);
    return () => (clearInterval(timer), gap);
  });
  const took = await timed(async () => {
    await page.locator('input[type=file][multiple]').setInputFiles(path);
    await page.getByText('It has 200 cases').waitFor();
  });
  report(
    'Own in Chromium: 200 cases and 100 MB, to its page',
    `${ms(took)}, longest pause ${ms(await stopWatching.evaluate((stop) => stop()))}`,
  );
}
