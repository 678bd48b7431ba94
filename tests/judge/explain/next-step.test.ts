import { expect, test } from 'vitest';
import { withMistake } from '../../../judge/explain/bugs/finding.ts';
import { nextStep } from '../../../judge/explain/bugs/next-step.ts';
import { nextFor } from '../../../src/cli/findings.ts';
import { open } from '../../support/problems.ts';

const finding = (kind, more = {}) => ({ kind, text: '', lines: [], ...more });
const repair = finding('repair', { fixed: 'right' });
const wrong = { verdict: 'wrong-answer', args: '[1]' };

test.each([
  ['outranks a partial repair', [finding('partial')], 'exact', ['mistake', 'partial']],
  ['hides a suspect', [finding('approach'), finding('suspect')], 'close', ['mistake', 'approach']],
  ['of any problem is no wrong approach', [finding('approach')], undefined, ['mistake']],
  ['that fits exactly explains a repair', [repair], 'exact', ['repair', 'mistake']],
  ['that only fits closely yields to a repair', [repair], 'close', ['repair']],
])('a known mistake %s', (_, found, fit, kinds) => {
  expect(withMistake(found, { id: 'a', hint: 'b', fit }).map(({ kind }) => kind)).toEqual(kinds);
});

test.each([
  [[finding('partial')], wrong, 'what still fails'],
  [[finding('approach')], wrong, 'that your program cannot make'],
  [[], wrong, 'where the two part'],
  [[], { ...wrong, args: '1'.repeat(5000) }, 'too large to follow'],
  [[], { verdict: 'runtime-error', args: '[1]', line: 7 }, 'up to line 7'],
  [[finding('time', { lines: [5, 2] })], { verdict: 'time-limit' }, 'how often line 5 runs'],
  [[finding('endless', { lines: [3] })], { verdict: 'time-limit' }, 'the loop on line 3'],
  [[], { verdict: 'time-limit' }, 'every loop and recursion ends'],
  [[], { verdict: 'memory-limit' }, 'keep only'],
])('the next step after %j', (found, failure, words) => {
  expect(nextStep(found, failure)).toContain(words);
});

test('the command gives a hint where there is no repair, or as many as it is asked for', async () => {
  const { spec } = await open('coin-change');
  expect(nextFor(spec, [], wrong)).toMatchObject({
    hints: [expect.stringMatching(/^Taking the largest coin/)],
    hintsLeft: 2,
  });
  expect(nextFor(spec, [repair], wrong).hints).toEqual([]);
  expect(nextFor(spec, [repair], wrong, 9).hints).toHaveLength(3);
  expect(nextFor({ own: {}, statement: 'Add them.' }, [], wrong)).toMatchObject({
    text: expect.stringContaining('by hand'),
    hints: [],
  });
});
