import { expect, test } from 'vitest';
import { plainCosts, totalGas } from '../../judge/compare.ts';
import { solveWithEvidence } from '../../judge/evidence.ts';
import { checkAnswer, gasLimitOf } from '../../judge/grade.ts';
import { solve } from '../../judge/reference.ts';
import { checkArgs } from '../../judge/signature.ts';
import { readStatement } from '../../judge/statement.ts';
import { generateSuite } from '../../judge/suite.ts';
import { keySteps } from '../../judge/trace/frame.ts';
import { traceSearch } from '../../judge/trace/trace.ts';
import { catalogue, loadProblem } from '../../problems/index.ts';
import { renderSheet } from '../../src/cli/render-sheet.ts';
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
    const found = JSON.stringify(solve(problem, args).expected);
    const item = { args: JSON.stringify(args), expected: JSON.stringify(expected) };
    expect(checkAnswer(problem, item, found), `${item.args} gave ${found}`).toBeUndefined();
  }
});

const FEW_CASES = ['sudoku', 'eight-puzzle', 'fifteen-puzzle'];

test.each(ids)('%s is complete, affordable and fair', async (id) => {
  const problem = await loadProblem(id);
  const { lock, mistakes, exhaustive, statement } = problem;
  expect(lock.work.length).toBeGreaterThanOrEqual(
    exhaustive ? 1 : FEW_CASES.includes(id) ? 40 : 200,
  );
  expect(mistakes.length).toBeGreaterThanOrEqual(3);
  expect(readStatement(statement).related.length).toBeGreaterThan(0);
  expect(totalGas(plainCosts(problem))).toBeLessThan(4e10);
  expect(4 * Math.max(...plainCosts(problem).gas)).toBeLessThan(gasLimitOf(problem));
});

test.each(ids)('every example of %s can be told and drawn', async (id) => {
  const problem = await loadProblem(id);
  for (const { args } of [...problem.examples, ...(problem.presets ?? [])]) {
    const { path, conclusion } = solveWithEvidence(problem, args);
    expect(path ?? conclusion).toBeTruthy();
    if (!problem.search) continue;
    const trace = traceSearch(problem, args);
    const svg = renderSheet({ problem, args, trace, steps: keySteps(trace) });
    expect(svg).not.toMatch(/NaN|undefined|Infinity|\[object/);
  }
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
