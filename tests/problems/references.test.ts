import { expect, test } from 'vitest';
import { totalGas } from '../../judge/compare.ts';
import { solve } from '../../judge/reference.ts';
import { checkArgs } from '../../judge/signature.ts';
import { generateSuite } from '../../judge/suite.ts';
import { catalogue, loadProblem } from '../../problems/index.ts';
import known from '../fixtures/known-answers.json';
import reported from '../fixtures/reported-inputs.json';

const ids = catalogue.map(({ id }) => id);
const suiteOf = async (id) =>
  generateSuite(await loadProblem(id)).map(({ args, expected }) => ({
    args: JSON.parse(args),
    expected: JSON.parse(expected),
  }));

test.each(ids)('the reference of %s gives the known answers', async (id) => {
  const problem = await loadProblem(id);
  const cases = [...known, ...reported].filter((item) => item.id === id);
  expect(cases.length).toBeGreaterThan(0);
  for (const { args, expected } of cases) {
    expect(checkArgs(problem, args)).toBeUndefined();
    expect(solve(problem, args).expected).toEqual(expected);
  }
});

test.each(ids)('%s is complete and affordable', async (id) => {
  const { lock, solutions, mistakes } = await loadProblem(id);
  expect(lock.work.length).toBeGreaterThanOrEqual(200);
  expect(mistakes.length).toBeGreaterThanOrEqual(5);
  expect(totalGas(lock.costs[solutions[0].id])).toBeLessThan(1.2e10);
});

test('the 720 boards have the distribution of OEIS A090034', async () => {
  const suite = await suiteOf('sliding-puzzle');
  const at = (distance) => suite.filter(({ expected }) => expected === distance);
  expect(new Set(suite.map(({ args }) => String(args))).size).toBe(720);
  expect(Array.from({ length: 22 }, (_, distance) => at(distance).length).join(' ')).toBe(
    '1 2 3 5 6 7 10 12 12 16 23 25 28 39 44 40 29 21 18 12 6 1',
  );
  expect(at(-1)).toHaveLength(360);
  expect(JSON.stringify(at(21)[0].args[0])).toBe('[[4,5,0],[1,2,3]]');
});

test('the lock has long detours, and the walk has many large sparse graphs', async () => {
  const detours = (await suiteOf('open-the-lock')).filter(({ expected }) => expected > 20);
  expect(detours.length).toBeGreaterThan(20);
  const graphs = (await suiteOf('visit-all-nodes')).map(({ args }) => args[0]);
  expect(graphs.filter((g) => g.length === 12 && g.flat().length <= 30).length).toBeGreaterThan(80);
});
