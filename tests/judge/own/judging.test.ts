import { describe, expect, test } from 'vitest';
import { reduce } from '../../../judge/explain/reduce.ts';
import { submit } from '../../../judge/judging/judge.ts';
import { stress } from '../../../judge/judging/stress.ts';
import { compile } from '../../../judge/languages/programs.ts';
import { listingOf, newProblem } from '../../../judge/own/format.ts';
import { importFiles, readJson } from '../../../judge/own/import/import.ts';
import { openOwnProblem } from '../../../judge/own/problem.ts';
import { withStressPrograms } from '../../../judge/own/stress-programs.ts';
import { differenceBetween, readFlags } from '../../../judge/problem/compare-output.ts';
import { answerCases } from '../../../judge/problem/typed/answer-cases.ts';
import { openPool } from '../../support/judging.ts';
import { asFiles, COMPANION, LARGEST, SPLIT } from '../../support/packages.ts';
import { js } from '../../support/problems.ts';

const pool = openPool();
const py = (source) => ({ source, language: 'py' });
const opened = (own) => openOwnProblem(own, listingOf(own), pool);
const packaged = async (files) => opened((await importFiles(asFiles(files), 'given'))[0]);
const judged = async (problem, solution) =>
  submit({ problem, pool }, solution, await problem.oracle.suite());

async function reduced(problem, solution, failure) {
  const program = await compile(solution, problem.spec.calling, { pool });
  return JSON.parse((await reduce({ problem, pool }, program, failure)).result.args);
}

test.each([
  ['Yes  1\r\n', 'yes\n1', '', true],
  ['Yes', 'yes', 'case_sensitive', false],
  ['É', 'é', '', false],
  ['1 2', '1  2', 'space_change_sensitive', false],
  ['1.0', '1', '', false],
  ['1.05', '1', 'float_absolute_tolerance 0.1', true],
  ['105', '100', 'float_relative_tolerance 0.1', true],
  ['0.01', '0', 'float_relative_tolerance 0.1', false],
  ['0x1', '1', 'float_tolerance 1', false],
  ['1e999', 'inf', 'float_tolerance 1', false],
  ['1 2', '1', '', false],
])('%j against %j with "%s"', (output, answer, flags, isSame) => {
  expect(!differenceBetween(output, answer, readFlags(flags.match(/\S+/g) ?? []))).toBe(isSame);
});

describe('a package’s checker', () => {
  const JS_CHECKER = `const fs = require('fs');
const [a, b] = fs.readFileSync(0, 'utf8').split(' ').map(Number);
if (a + b === +fs.readFileSync(process.argv[2], 'utf8')) process.exit(42);
fs.writeFileSync(process.argv[4] + 'judgemessage.txt', 'The sum is ' + (a + b) + '.');
process.exit(43);`;
  const { 'output_validator/check.py': checker, ...rest } = SPLIT;

  test.each([
    ['check.py', checker],
    ['check.js', JS_CHECKER],
  ])('%s accepts another right answer, and explains a wrong one', async (name, source) => {
    const problem = await packaged({ ...rest, [`output_validator/${name}`]: source });
    expect((await judged(problem, py('print(0, input())'))).verdict).toBe('accepted');
    expect((await judged(problem, js('print(1, 1)'))).failure).toMatchObject({
      verdict: 'wrong-answer',
      message: 'The sum is 2.',
    });
  });

  test.each([
    ['x = 1\nopen("/etc/passwd")', 'failed on line 2'],
    ['pass', 'ended with status 0'],
    ['\nif', 'does not compile on line 2'],
    ['[0] * 10**8', 'ran out of memory'],
  ])('that fails is the problem’s fault: %j', async (source, words) => {
    const problem = await packaged({ ...rest, 'output_validator/check.py': source });
    expect((await judged(problem, js('print(2, 3)'))).failure).toMatchObject({
      verdict: 'unjudged',
      actual: '"2 3\\n"',
      message: expect.stringContaining(words),
    });
  });

  test('that cannot run gives no verdict on an output that differs', async () => {
    const problem = await packaged({ ...rest, 'output_validator/check.java': '' });
    expect((await judged(problem, py('n = int(input())\nprint(n // 2, n - n // 2)'))).verdict).toBe(
      'accepted',
    );
    expect((await judged(problem, py('print(0, input())'))).failure).toMatchObject({
      verdict: 'unjudged',
      message: expect.stringMatching(/may be right too.*Java/),
    });
  });
});

describe('a written problem', () => {
  const WRITTEN = {
    title: 'Largest',
    signature: 'largest(nums: int[]): int',
    limits: '1 <= nums.length <= 500\n-50 <= nums[i] <= 50',
    examples: [{ input: 'nums = [1, 2]', output: '2' }],
    reference: py('def largest(nums): return max(nums)'),
  };

  test('gets a suite from its shapes and reference, and a failure is reduced', async () => {
    const problem = opened(newProblem('', WRITTEN));
    const suite = await problem.oracle.suite();
    expect([suite.length > 800, JSON.parse(suite.at(-1).args)[0].length >= 400]).toEqual([
      true,
      true,
    ]);
    expect(
      (await judged(problem, js('const largest = (nums) => Math.max(...nums);'))).verdict,
    ).toBe('accepted');
    const wrong = js('const largest = (nums) => Math.max(0, ...nums);');
    expect(await reduced(problem, wrong, (await judged(problem, wrong)).failure)).toEqual([[-1]]);
  });

  test('whose reference contradicts an example blames no solver', async () => {
    const { oracle } = opened(newProblem('', { ...WRITTEN, reference: py('largest = min') }));
    for (const ask of [oracle.suite, () => oracle.solve('[[5]]')])
      await expect(ask()).rejects.toThrow('reference gives 1 for example 1, whose output is 2');
  });

  test('with no reference takes a case that brings its own output', async () => {
    const problem = opened(newProblem('', { title: 'Echo' }));
    expect(await answerCases(problem, '1 2\r\nOutput:\r\n3')).toMatchObject([
      { args: '["1 2\\n"]', expected: '"3"' },
    ]);
  });

  test('may check answers with a function', async () => {
    const checker = js(
      'const check = ([nums], output) => nums.includes(output) || "It is not in the list.";',
    );
    const problem = opened(newProblem('', { ...WRITTEN, reference: undefined, checker }));
    expect((await judged(problem, js('const largest = (nums) => nums[0];'))).verdict).toBe(
      'accepted',
    );
    expect((await judged(problem, js('const largest = () => 9;'))).failure.message).toBe(
      'It is not in the list.',
    );
  });

  test.each([
    [{ reference: py('def largest(nums):\n    return nums[1]') }, /reference failed on line 2/],
    [{ generator: js('print("[99]")') }, /generator gave no valid input.*from -50 to 50/],
  ])('blames its own programs: %#', async (parts, reason) => {
    await expect(opened(newProblem('', { ...WRITTEN, ...parts })).oracle.suite()).rejects.toThrow(
      reason,
    );
  });
});

test('stress against a brute force finds the smallest input that the generator makes', async () => {
  const [own] = readJson(JSON.stringify(COMPANION));
  expect(opened(own).spec.own.isSamplesOnly).toBe(true);
  const problem = withStressPrograms(opened(own), pool, {
    brute: js(LARGEST.brute),
    generator: js(LARGEST.generator),
  });
  const { failure } = await stress({ problem, pool }, js(LARGEST.wrong), [], { seed: 1 });
  expect(await reduced(problem, js(LARGEST.wrong), failure)).toEqual([
    expect.stringMatching(/^1\n-\d\n$/),
  ]);
  const right = py('input()\nprint(max(map(int, input().split())))');
  expect(await stress({ problem, pool }, right, [], { seed: 1, cases: 600 })).toMatchObject({
    verdict: 'accepted',
    passed: 600,
  });
});
