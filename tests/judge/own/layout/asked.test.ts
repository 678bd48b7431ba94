import { expect, test } from 'vitest';
import { listingOf, newProblem } from '../../../../judge/own/format.ts';
import { openOwnProblem } from '../../../../judge/own/problem.ts';

/** What is said of an output that has X where the answer has `!`. A `/` stands for a line break. */
async function askedOf(layout, given, answered, { statement = '', example } = {}) {
  const [input, answer] = [given, answered].map((text) => text.replaceAll('/', '\n'));
  const limits = `1 <= ${[...new Set(layout.match(/[a-z]\b(?<!or)/g))].join(', ')} <= 9`;
  const examples = example ? [example] : [];
  const own = newProblem('p', { title: 'P', statement, layout, limits, examples });
  const item = { args: JSON.stringify([input]), expected: JSON.stringify(answer) };
  const { oracle, workbench } = openOwnProblem(own, listingOf(own));
  expect(workbench.lack).toBeUndefined();
  const { why } = await oracle.check(item, JSON.stringify(answer.replace('!', 'X')));
  expect(why).toContain('you printed "X"');
  return /That answer is for (.*)\.$/.exec(why)?.[1];
}

test.each([
  ['q / q × (a b)', '2/1 2/3 4', '5/!', 'query 2 (a = 3, b = 4)'],
  ['q / k[q]', '2/7 8', '!/5', 'query 1 (k = 7)'],
  ['t / t × (n / x[n])', '2/1/5/2/3 4', '1//2 !/', 'test 2'],
  ['t / t × (q / q × (a))', '2/2/5/6/2/7/8', '1/2/!/4', 'query 1 (a = 7) of test 2'],
  ['t / t × (q / q × (a))', '2/2/5/6/2/7/8', '1/!', 'test 2'],
  ['q / q × (1 k, or 2 a)', '3/1 5/1 6/2 7', '!', 'query 3 (a = 7)'],
  // Either kind may be the one that is answered.
  ['q / q × (1 k, or 2 a)', '2/1 5/2 7', '!', undefined],
  ['t / t × (a)', '2/1/2', 'YES/!/NO', undefined],
  ['n / n × (a b)', '2/3 4/1 2', '1 2/3 !', undefined],
  ['q / q × (a b)', '2/1 2/3', '5/!', undefined],
])('in %s, with %s and the answer %s, the wrong line is for %s', async (...row) => {
  expect(await askedOf(...row.slice(0, 3))).toBe(row[3]);
});

test('the statement and the examples have a say', async () => {
  const statement = 'For each query, print a number.';
  expect(await askedOf('m / m × (a)', '2/1/2', '5/!', { statement })).toBe('query 2 (a = 2)');
  const example = { input: '2\n1\n2', output: '3' };
  expect(await askedOf('q / q × (a)', '1/1', '!', { example })).toBeUndefined();
});
