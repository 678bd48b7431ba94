import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { reduce } from '../../../judge/explain/reduce.ts';
import { submit } from '../../../judge/judging/judge.ts';
import { stress } from '../../../judge/judging/stress.ts';
import { compile } from '../../../judge/languages/programs.ts';
import { listingOf, newProblem, readOwnProblem } from '../../../judge/own/format.ts';
import { readJson } from '../../../judge/own/import/import.ts';
import { INTERACTIVE } from '../../../judge/own/import/notes.ts';
import { readPasted } from '../../../judge/own/import/paste/pasted.ts';
import { withInteractor } from '../../../judge/own/interactor.ts';
import { runLargest } from '../../../judge/own/largest.ts';
import { packLink, unpackLink } from '../../../judge/own/link.ts';
import { openOwnProblem } from '../../../judge/own/problem.ts';
import { withStressPrograms } from '../../../judge/own/stress-programs.ts';
import { answerCases } from '../../../judge/problem/typed/answer-cases.ts';
import { readAnyInput } from '../../../judge/problem/typed/any-input.ts';
import { openPool } from '../../support/judging.ts';
import { GAPS } from '../../support/layouts.ts';
import { COMPANION } from '../../support/packages.ts';
import { js } from '../../support/problems.ts';

const pool = openPool();
const opened = (own) => openOwnProblem(own, listingOf(own), pool);
const pasted = (text) => readPasted([{ format: 'text', text }], '').problem;
const posted = (changes) => readJson(JSON.stringify({ ...COMPANION, ...changes }))[0];
const gaps = pasted(GAPS.statement);

async function judged(own, source) {
  const problem = opened(own);
  return submit({ problem, pool }, js(source), await problem.oracle.suite());
}

/** The reduced arguments, or else the verdict. */
async function stressed(own, programs, source) {
  const judge = { problem: withStressPrograms(opened(own), pool, programs), pool };
  const { verdict, failure } = await stress(judge, js(source), [], { seed: 1, cases: 450 });
  if (!failure) return verdict;
  const program = await compile(js(source), judge.problem.spec.calling, judge);
  return JSON.parse((await reduce(judge, program, failure)).result.args);
}

const TOP = newProblem('top', {
  title: 'Top',
  signature: 'top(nums: int[], k: int): int',
  limits: '1 <= k <= nums.length <= 2000\n-99 <= nums[i] <= 99',
});
const top = (order) => `const top = (nums, k) => nums.sort(${order})[k - 1];`;

describe('with only a brute force', () => {
  test('a layout finds a failure, and reduces it to a valid input', async () => {
    const [input] = await stressed(gaps, { brute: js(GAPS.right) }, GAPS.wrong);
    expect(input).toMatch(/^1\n2\n(2 10|10 2)\n$/);
  });

  test('so do a function’s limits', async () => {
    const [nums, k] = await stressed(TOP, { brute: js(top('(a, b) => a - b')) }, top(''));
    expect([nums.length, k <= 2]).toEqual([2, true]);
  });

  test('an input may have no output, but not every one', async () => {
    const own = newProblem('odd', { title: 'Odd', layout: 'n', limits: '1 <= n <= 9' });
    const odd = 'if (readline() % 2) print(1);';
    expect(await stressed(own, { brute: js(odd) }, odd)).toBe('accepted');
    await expect(stressed(own, { brute: js('') }, odd)).rejects.toThrow('gave no output');
  });

  test('nothing is made while a limit is not understood', () => {
    const problem = opened({ ...gaps, limits: `${gaps.limits}\nn is prime` });
    expect(() => withStressPrograms(problem, pool, { brute: js('') })).toThrow('“n is prime”');
  });
});

test('a case that departs from the layout is still answered, with a note', async () => {
  expect(await answerCases(opened(gaps), '1\n1\n5\nOutput:\n0')).toMatchObject([
    { kind: 'answered', fair: false, note: expect.stringContaining('n must be from 2') },
  ]);
});

describe('the largest input', () => {
  const largest = (own, source) => runLargest({ problem: opened(own), pool }, js(source));

  test('fits, or shows what did not', async () => {
    expect(await largest(gaps, GAPS.right)).toMatchObject({
      verdict: 'finished',
      runs: [{ sizes: ['t = 1', 'n = 3,000'] }, {}, { sizes: ['t = 50', 'n = 60'] }],
    });
    const slow = 'readline();\nfor (let n = readline() ** 2; n--; );';
    expect(await largest({ ...gaps, seconds: 0.001 }, slow)).toMatchObject({
      verdict: 'time-limit',
      runs: [{}],
    });
  });

  test('of a function has its greatest length', async () => {
    const picky = 'function top(nums) {\n  if (nums.length === 2000) throw new Error();\n}';
    expect(await largest(TOP, picky)).toMatchObject({
      verdict: 'runtime-error',
      runs: [{ line: 2 }],
    });
  });

  test('needs a layout', async () => {
    await expect(largest(posted(), '')).rejects.toThrow('no layout');
  });
});

test('a link carries the brute force, which changes no suite', async () => {
  const carrying = { ...gaps, brute: js(GAPS.right) };
  const { problem } = await unpackLink(await packLink({ problem: carrying }));
  expect(await stressed(problem, {}, GAPS.right)).toBe('accepted');
  expect(listingOf(carrying).suiteHash).toBe(listingOf(gaps).suiteHash);
});

test('a problem that the first release saved gains no field', () => {
  const saved = JSON.parse(readFileSync('tests/fixtures/problem-v1.json', 'utf8'));
  expect(readOwnProblem(saved)).toEqual(saved);
});

describe('named files', () => {
  const namedFiles = { input: 'goat.in', output: 'goat.out' };
  const file = (fileName) => ({ type: 'file', fileName });
  const SAMPLE = 'SAMPLE INPUT:\n3\nSAMPLE OUTPUT:\n6\n\nProblem credits: A. Setter';

  test.each([
    `Goats\nDouble the herd.\nINPUT FORMAT (file goat.in):\nOne number.\nOUTPUT FORMAT (file goat.out):\nTwice that.\n${SAMPLE}`,
    'Goats\nDouble the herd.\nINPUT FORMAT:\nOne number.\nSAMPLE INPUT (file goat.in):\n3\nOUTPUT FORMAT:\nTwice that.\nSAMPLE OUTPUT (file goat.out):\n6',
    'Goats\ntime limit per test\n1 second\ninput\ngoat.in\noutput\ngoat.out\nDouble the herd.\nExample\nInput\n3\nOutput\n6',
  ])('are found in %j', (text) => {
    expect(pasted(text)).toMatchObject({
      title: 'Goats',
      namedFiles,
      examples: [{ input: '3', output: '6' }],
    });
  });

  test('are not found where the streams are used', () => {
    const text = `Goats\nRename a.txt.\nINPUT FORMAT (input arrives from the terminal / stdin):\nOne number.\n${SAMPLE}`;
    expect(pasted(text).namedFiles).toBeUndefined();
  });

  test('come with a post, and a program may use them', async () => {
    const own = posted({ input: file('goat.in'), output: file('goat.out') });
    expect(own).toMatchObject({ namedFiles, notes: [] });
    const source = `const fs = require('fs');
fs.writeFileSync('goat.out', fs.readFileSync('goat.in', 'utf8').split(/\\s/)[2]);`;
    expect((await judged(own, source)).verdict).toBe('accepted');
  });

  test('may not lie in a folder', () => {
    expect(() =>
      readOwnProblem({ ...gaps, namedFiles: { ...namedFiles, input: '../a.in' } }),
    ).toThrow('no folder');
  });
});

describe('an interactive problem', () => {
  const imported = posted({
    interactive: true,
    tests: [{ input: '100\n<\n', output: '? 2\n! 1\n' }],
  });
  const search = (high) => `let [low, high] = [1, ${high}];
readline();
while (low < high) {
  const middle = (low + high + 1) >> 1;
  print('? ' + middle);
  if (readline() === '<') high = middle - 1;
  else low = middle;
}
print('! ' + low);`;

  test('invites an interactor, even if a release that had none saved it', () => {
    const text = 'This problem is interactive, and Frontier cannot talk with a running program.';
    expect(opened({ ...imported, obstacle: { kind: 'all', text } }).spec.own.obstacle).toBe(
      INTERACTIVE,
    );
  });

  test('keeps its samples in the statement, and is judged on secrets from its layout', async () => {
    const own = withInteractor(imported);
    expect(own.statement).toContain('    ? 2\n    ! 1');
    expect(own.examples).toEqual([{ input: '37', output: '' }]);
    expect((await judged(own, search(100))).verdict).toBe('accepted');
    expect(await judged(own, search(99))).toMatchObject({
      verdict: 'wrong-answer',
      failure: { args: '["100\\n"]' },
    });
  });

  test('is judged on more than its smallest secrets', async () => {
    const suite = await opened(withInteractor(imported)).oracle.suite();
    expect(suite.length).toBeGreaterThan(95);
  });

  test('refuses a secret that departs from its layout', async () => {
    const [read] = await readAnyInput(opened(withInteractor(imported)), 'abc');
    expect(read).toMatchObject({ kind: 'refused', error: expect.stringContaining('whole number') });
  });

  test('is stressed with no brute force', async () => {
    expect(await stressed(withInteractor(imported), {}, search(60))).toEqual(['61\n']);
  });
});
