import { expect, test } from 'vitest';
import { viewSheet } from '../../judge/explain/trace/search-view.ts';
import { traceSearch } from '../../judge/explain/trace/trace.ts';
import { solveWithEvidence } from '../../judge/problem/evidence.ts';
import { solve } from '../../judge/problem/reference.ts';
import { readStatement } from '../../judge/problem/statement.ts';
import { answerExamples } from '../../judge/problem/typed/answer-cases.ts';
import { bfs } from '../../judge/search/bfs.ts';
import { listings } from '../../problems/listings.ts';
import { renderSheet } from '../../src/cli/render-sheet.ts';
import { measure } from '../../src/drawings/measure.ts';
import known from '../fixtures/known-answers.json';
import reported from '../fixtures/reported-inputs.json';
import { ids, open, openAll } from '../support/problems.ts';

const suiteOf = async (id) =>
  (await (await open(id)).oracle.suite()).map(({ args, expected }) => ({
    args: JSON.parse(args),
    expected: JSON.parse(expected),
  }));

const ANSWERS = [...known, ...reported];

test.each([...new Set(ANSWERS.map(({ id }) => id))])(
  'the reference of %s gives the known answers',
  async (id) => {
    const { oracle } = await open(id);
    for (const { args, expected } of ANSWERS.filter((item) => item.id === id)) {
      expect((await oracle.validate(args)).kind).not.toBe('invalid');
      const item = { args: JSON.stringify(args), expected: JSON.stringify(expected) };
      const { expected: found } = await oracle.solve(item.args);
      expect(await oracle.check(item, found), `${item.args} gave ${found}`).toEqual({
        kind: 'right',
      });
    }
  },
);

test('every search has known answers', async () => {
  const searches = (await openAll(...ids)).filter(({ teaching }) => teaching.search);
  expect(ANSWERS.map(({ id }) => id)).toEqual(
    expect.arrayContaining(searches.map(({ spec }) => spec.id)),
  );
});

const FEW_CASES = ['sudoku', 'eight-puzzle', 'fifteen-puzzle', 'divisor-counts', 'binomials'];

test.each(ids)('%s is complete', async (id) => {
  const { spec, teaching } = await open(id);
  expect(spec.caseCount).toBeGreaterThanOrEqual(
    spec.exhaustive ? 1 : FEW_CASES.includes(id) ? 40 : 200,
  );
  expect(teaching.mistakes.length).toBeGreaterThanOrEqual(3);
  expect(readStatement(spec.statement).related.length).toBeGreaterThan(0);
});

test.each(ids)('every example of %s can be told and drawn', async (id) => {
  const { spec, teaching } = await open(id);
  for (const { args } of [...spec.examples, ...spec.presets]) {
    const { path, conclusion, scene } = solveWithEvidence(teaching, args);
    expect(path ?? conclusion).toBeTruthy();
    if (scene) expect(measure(scene).width).toBeGreaterThan(0);
    if (!teaching.search) continue;
    const sheet = viewSheet(teaching, args, traceSearch(teaching, args));
    const svg = renderSheet({ title: spec.title, input: '', sheet });
    expect(svg).not.toMatch(/NaN|undefined|Infinity|\[object/);
  }
});

test('an example does not show the table that a proof does', async () => {
  const problem = await open('coin-change');
  const [example] = await answerExamples(problem);
  const proof = solveWithEvidence(problem.teaching, JSON.parse(example.args));
  expect(JSON.stringify(proof)).toContain('fewest coins for each amount');
  expect(JSON.stringify(example)).not.toContain('fewest coins');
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

test('the eight puzzle’s states have the distribution of OEIS A089473', async () => {
  const { search } = (await open('eight-puzzle')).teaching;
  const space = search.space([
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 0],
  ]);
  const counts = [];
  for (const { dist } of bfs({ ...space, isGoal: () => false }).visits.values())
    counts[dist] = (counts[dist] ?? 0) + 1;
  expect(counts.join(' ')).toBe(
    '1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 17110 23952 20224 24047 15578 14560 6274 3910 760 221 2',
  );
});

test('the references answer boards that are beyond a learner’s search', async () => {
  const [fifteen, sudoku] = await openAll('fifteen-puzzle', 'sudoku');
  const board = JSON.parse('[[2,1,3,4],[5,6,7,8],[9,10,0,15],[13,14,11,12]]');
  expect(solve(fifteen.teaching, [board]).expected).toBe(30);

  const digits = (text) => text.split(' ').map((row) => [...row]);
  const clues =
    '.......1. 4........ .2....... ....5.4.7 ..8...3.. ..1.9.... 3..4..2.. .5.1..... ...8.6...';
  const filled =
    '693784512 487512936 125963874 932651487 568247391 741398625 319475268 856129743 274836159';
  expect((await sudoku.oracle.validate([digits(clues)])).kind).not.toBe('invalid');
  expect(solve(sudoku.teaching, [digits(clues)]).expected).toEqual(digits(filled));
});

test('the course is whole', async () => {
  expect(ids).toEqual(expect.arrayContaining(ANSWERS.map(({ id }) => id)));
  const statements = (await openAll(...ids)).map(({ spec }) => readStatement(spec.statement));
  expect(
    statements.flatMap(({ related }) => related).filter(({ id }) => !ids.includes(id)),
  ).toEqual([]);
  expect(new Set(listings.map(({ track, order }) => `${track} ${order}`)).size).toBe(ids.length);
});
