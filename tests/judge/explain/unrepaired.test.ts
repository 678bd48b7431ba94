import { expect, test } from 'vitest';
import { guessOf } from '../../../judge/explain/bugs/approach.ts';
import { tellInert } from '../../../judge/explain/bugs/inert.ts';
import { dropsOfChanged } from '../../../judge/explain/bugs/natural.ts';
import { caseLimitAfter } from '../../../judge/explain/bugs/survey.ts';
import { tellCoverage } from '../../../judge/explain/bugs/tell-edits.ts';
import { spliced } from '../../../judge/languages/edit.ts';
import { runtimeFor } from '../../../judge/languages/runtimes.ts';

const open = await runtimeFor('py').workbench('py', 'f');
const program = (...lines) => ['def f(a):', ...lines].join('\n  ');
const sizes = { failing: 16, passing: 20 };

/** Every line runs in every case, but for those given. */
const coverage = (lines = {}) => ({
  isWhole: true,
  lines: new Map([2, 3, 4, 5].map((line) => [line, lines[line] ?? sizes])),
});

const NEVER = { failing: 0, passing: 0 };
const LOOP = ['for x in a:', '  a[0] = x', 'return a'];

test.each([
  ['a comparison', ['a[0] == 1', 'return a'], {}, 2],
  ['a comparison that is not reached', ['a[0] == 1', 'return a'], { 2: NEVER }, undefined],
  ['a list that is not returned', ['b = []', 'b.append(1)', 'print(b)', 'return []'], {}, 5],
  ['a list that is read', ['b = []', 'b.append(1)', 'if a: return b', 'return []'], {}, undefined],
  ['a loop that makes no turn', LOOP, { 3: NEVER }, 2],
  ['a loop that makes some', LOOP, { 3: { failing: 0, passing: 1 } }, undefined],
])('the line that is named for %s', (_, lines, ran, line) => {
  const workbench = open(program(...lines));
  expect(tellInert({ workbench }, coverage(ran), sizes)?.lines[0]).toBe(line);
});

test('a line is suspect within a branch, and not below one that returns', () => {
  const session = { workbench: open(program('if a:', '  return 1', 'return 2')), failure: {} };
  const suspect = (line) =>
    tellCoverage(session, coverage({ [line]: { failing: 16, passing: 0 } }), sizes)?.lines;
  expect([suspect(3), suspect(4)]).toEqual([[3], undefined]);
});

test.each([
  [4, 3000, false],
  [40, 45, true],
  [3000, 20_000, true],
])('after %i of %i edits, the approach is doubted: %s', (tried, made, isDoubted) => {
  expect(guessOf({ tried, made }, 0.5).includes('approach')).toBe(isDoubted);
});

test('small cases get room for a table that the program fills on any input', () => {
  const limit = (verdict, args) => caseLimitAfter({ verdict, args, gas: 4e8 });
  expect(limit('wrong-answer', '[1]')).toBe(8e8);
  expect(limit('wrong-answer', '1'.repeat(5000))).toBe(2e8);
  expect(limit('time-limit', '[1]')).toBe(2e8);
});

test('a statement that edits have changed is also tried taken out', () => {
  const solution = { source: program('a.sort()', 'if a[0] < 1: a.pop()', 'return a') };
  const edited = solution.source.replace('< 1', '< a[0] - 1');
  expect(
    dropsOfChanged({ solution, open }, edited).map(({ splices }) => spliced(edited, splices)),
  ).toEqual([program('a.sort()', 'return a')]);
});
