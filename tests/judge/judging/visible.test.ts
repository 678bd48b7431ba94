import { expect, test } from 'vitest';
import { runVisible } from '../../../judge/judging/visible.ts';
import { listingOf, newProblem } from '../../../judge/own/format.ts';
import { openOwnProblem } from '../../../judge/own/problem.ts';
import { answerExamples } from '../../../judge/problem/typed/answer-cases.ts';
import { readAnyInput } from '../../../judge/problem/typed/any-input.ts';
import { catalogue } from '../../../problems/catalogue.ts';
import { lock, openPool } from '../../support/judging.ts';
import { js } from '../../support/problems.ts';

const pool = openPool();

function own(fields) {
  const problem = newProblem('', { title: 'Mine', ...fields });
  return openOwnProblem(problem, listingOf(problem), pool);
}

const double = own({ examples: [{ input: '1', output: '2' }] });
const DOUBLE = js('const n = +readline();\nif (n < 0) throw Error("negative");\nprint(2 * n);');

test('an input needs no answer, and is known however it was saved', async () => {
  const [clean] = await readAnyInput(double, '1 2\n3\n');
  expect(clean).toMatchObject({ kind: 'unanswered', args: '["1 2\\n3\\n"]', objection: undefined });
  expect(await readAnyInput(double, '\uFEFF1 2\r\n3\r\n')).toEqual([clean]);
  expect((await readAnyInput(double, '1 2\n4\n'))[0].digest).not.toBe(clean.digest);
  expect(await readAnyInput(double, '4\nOutput:\n8')).toMatchObject([{ expected: '"8"' }]);
  expect(await readAnyInput(own({ signature: 'half(n: int): int' }), '4\n6')).toMatchObject([
    { kind: 'unanswered', args: '[4]' },
    { kind: 'unanswered', args: '[6]' },
  ]);
});

test('an input beyond the limits is run as it stands, if a program can be given it', async () => {
  const beyond = (args, words) => [
    { kind: 'unanswered', args: JSON.stringify(args), objection: expect.stringContaining(words) },
  ];
  const sums = await catalogue.open('range-sums');
  expect(await readAnyInput(sums, '1 1\n0\n1  1')).toMatchObject(
    beyond(['1 1\n0\n1  1'], 'Line 2'),
  );
  expect(await readAnyInput(sums, '1 1\n5\n1 1')).toMatchObject([{ expected: '"5\\n"' }]);
  expect(await readAnyInput(sums, ' ')).toMatchObject([{ kind: 'refused' }]);
  expect(await readAnyInput(lock, '["1"] "0003"')).toMatchObject(
    beyond([['1'], '0003'], '4 digits'),
  );
  expect(await readAnyInput(lock, '[1] "0003"')).toMatchObject([{ kind: 'refused' }]);
});

test('an input on which the reference fails is still run', async () => {
  const problem = own({ examples: [{ input: '1', output: '2' }], reference: DOUBLE });
  expect(await readAnyInput(problem, '-1')).toMatchObject([
    { kind: 'unanswered', objection: expect.stringContaining('negative') },
  ]);
});

test('a run that was compared with nothing is not called accepted', async () => {
  const run = (cases, ...inputs) => runVisible({ problem: double, pool }, DOUBLE, cases, inputs);
  const examples = await answerExamples(double);
  const args = '["4"]';
  const finished = { verdict: 'finished', actual: '"8\\n"', expected: undefined };
  expect(await run([], { args })).toMatchObject({ verdict: 'finished', inputs: [finished] });
  expect(await run(examples, { args }, { args, expected: '" 8"' })).toMatchObject({
    verdict: 'accepted',
    cases: [{ verdict: 'accepted' }],
    inputs: [finished, { verdict: 'accepted' }],
  });
  expect((await run(examples, { args, expected: '"9"' })).verdict).toBe('wrong-answer');
  expect((await run([{ args, expected: '"9"' }], { args })).verdict).toBe('wrong-answer');
  expect(await run(examples, { args: '["-1"]' })).toMatchObject({
    verdict: 'runtime-error',
    inputs: [{ line: 2 }],
  });
});
