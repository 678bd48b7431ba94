import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { showGas } from '../../judge/base/text.ts';
import { run, submit } from '../../judge/judging/judge.ts';
import { compile } from '../../judge/languages/programs.ts';
import { shownFor } from '../../judge/languages/shown.ts';
import { answerExamples } from '../../judge/problem/typed/answer-cases.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { openProblem, paste } from '../support/page.ts';
import { ids, open } from '../support/problems.ts';
import { scratch } from '../support/scratch.ts';
import { readSlips } from '../support/slips.ts';
import { clickToVerdict } from './in-chromium.ts';
import { median, ms, repeated, report, timed } from './measure.ts';

const PROGRAMS = 'tests/bench/cpp';

/** Problems whose reference solutions use little of the library, and much. */
const EDITED = ['two-sum', 'reverse-list', 'coin-change', 'open-the-lock', 'network-delay'];

const cpp = (source) => ({ source, language: 'cpp' });
const referenceOf = ({ spec }) => shownFor(spec, 'cpp')[0].source;

const READER = `#include <bits/stdc++.h>
int main() { long sum = 0; for (int item; std::cin >> item;) sum += item; std::cout << sum; }`;

async function withPool(measure) {
  const pool = createNodePool(resolve('dist/cli'));
  await measure(pool).finally(() => pool.close());
}

/** Each time is that of a program's first run, as a user's would be. */
async function runWhole(pool, source, input = '') {
  const program = await compile(cpp(source), { kind: 'stdio' }, { pool });
  let outcome;
  const job = { program, args: JSON.stringify([input]), gasLimit: 3e10 };
  const time = await timed(async () => (outcome = await pool.run(job)));
  return { time, gas: outcome.gas, printed: JSON.parse(outcome.ending.value) };
}

export const cppAgainstNative = () =>
  withPool(async (pool) => {
    const [first, later] = [[], []];
    for (const file of readdirSync(PROGRAMS)) {
      const [path, binary] = [join(PROGRAMS, file), join(scratch, 'native')];
      execFileSync('g++', ['-std=gnu++23', '-O2', '-o', binary, path]);
      const expected = `${execFileSync(binary)}`;
      const native = await repeated(() => timed(() => execFileSync(binary)));
      const runs = [];
      for (let round = 0; round < 4; round++)
        runs.push(await runWhole(pool, readFileSync(path, 'utf8')));
      if (runs[0].printed !== expected) throw new Error(`${file} printed ${runs[0].printed}.`);
      const time = median(runs.slice(1).map(({ time }) => time));
      first.push(runs[0].time / native);
      later.push(time / native);
      report(
        `C++: against g++ -O2, ${file}`,
        `${later.at(-1).toFixed(2)}×  (${ms(time)} against ${ms(native)}; ${showGas((1000 * runs[0].gas) / native)} gas a native second)`,
      );
    }
    const mean = (ratios) =>
      `${(ratios.reduce((a, b) => a * b) ** (1 / ratios.length)).toFixed(2)}×`;
    report('C++: against g++ -O2, geometric mean', mean(later));
    report('C++: the same for each program’s first run', mean(first));
  });

export const cppOnNode = () =>
  withPool(async (pool) => {
    async function timeRun(id, edit) {
      const problem = await open(id);
      const [source, cases] = [`${referenceOf(problem)}// ${edit}`, await answerExamples(problem)];
      return timed(() => run({ problem, pool }, cpp(source), cases));
    }
    report('C++: the first result', ms(await timeRun(EDITED[0], 'first')));
    const [edited, unedited] = [[], []];
    for (const id of EDITED) {
      edited.push(await repeated((round) => timeRun(id, round)));
      unedited.push(await timeRun(id, 0));
    }
    report(
      'C++: from an edit to Run’s result',
      `${ms(median(edited))}  (${edited.map(ms).join(', ')})`,
    );
    report('C++: the same with no edit', ms(median(unedited)));

    const numbers = Array.from({ length: 1e6 }, (_, at) => (at * 7919) % 1e6).join(' ');
    report(
      'C++: cin reads 10⁶ numbers',
      ms(await repeated(async () => (await runWhole(pool, READER, numbers)).time)),
    );

    const judge = { problem: await open('perfect-squares'), pool };
    const trivial = Array(2000).fill({ args: '[1]', expected: '1' });
    const all = await repeated(() =>
      timed(() => submit(judge, cpp('int numSquares(int) { return 1; }'), trivial)),
    );
    report('C++: overhead for a trivial case', ms(all / trivial.length));
  });

export const cppOnCatalogue = () =>
  withPool(async (pool) => {
    const times = [];
    for (const id of ids.filter((_, at) => at % Number(process.env.EVERY ?? 1) === 0)) {
      const problem = await open(id);
      const suite = await problem.oracle.suite();
      const time = await timed(async () => {
        const { verdict } = await submit({ problem, pool }, cpp(referenceOf(problem)), suite);
        if (verdict !== 'accepted') throw new Error(`${id} got ${verdict}.`);
      });
      times.push({ id, time });
    }
    times.sort((a, b) => a.time - b.time);
    for (const [title, share] of Object.entries({ median: 0.5, 'ninth decile': 0.9, slowest: 1 })) {
      const { id, time } = times[Math.ceil(share * times.length) - 1];
      report(`C++: reference solution compiled and accepted, ${title}`, `${ms(time)}  (${id})`);
    }
  });

export const cppUndefined = () =>
  withPool(async (pool) => {
    const { SLIPS = 'tests/slips/cpp-undefined.txt', ONLY = '' } = process.env;
    const faults = readSlips(readFileSync(SLIPS, 'utf8')).filter(({ header }) =>
      header.match(ONLY),
    );
    let named = 0;
    for (const fault of faults) {
      const problem = await open(fault.id);
      const { verdict, failure } = await submit(
        { problem, pool },
        fault,
        await problem.oracle.suite(),
      );
      const line = failure?.line ?? Number(/^Line (\d+): /m.exec(failure?.message)?.[1]);
      if (verdict !== 'compile-error' && fault.lines.includes(line)) named++;
      else console.log(`  ${fault.header}\n    ${verdict}, line ${line}: ${failure?.message}`);
    }
    report('C++: undefined behaviour named on its line', `${named} of ${faults.length}`);
  });

export async function cppInChromium(_browser, page) {
  const edited = [];
  for (const id of EDITED) {
    const source = referenceOf(await open(id));
    await openProblem(page, id);
    await page.getByLabel('Language').selectOption('cpp');
    const afterEdit = async (round) => {
      await paste(page, `${source}// ${round}`);
      return clickToVerdict(page, 'Run', 'Accepted');
    };
    edited.push(await repeated(afterEdit));
  }
  report(
    'C++ in Chromium: from an edit to Run’s result',
    `${ms(median(edited))}  (${edited.map(ms).join(', ')})`,
  );
  report(
    'C++ in Chromium: the same with no edit',
    ms(await repeated(() => clickToVerdict(page, 'Run', 'Accepted'))),
  );

  async function fromCache() {
    await page.getByLabel('Language').selectOption('js');
    await page.reload();
    await page.waitForTimeout(3000);
    return timed(async () => {
      await page.getByLabel('Language').selectOption('cpp');
      await clickToVerdict(page, 'Run', 'Accepted');
    });
  }
  report('C++ in Chromium: from choosing it to a result, cached', ms(await repeated(fromCache)));
}
