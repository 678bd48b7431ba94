import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { times } from '../../judge/base/sequences.ts';
import { factsAbout } from '../../judge/explain/bugs/facts.ts';
import { openDebugSession } from '../../judge/explain/bugs/find.ts';
import { slownessOf } from '../../judge/explain/bugs/time.ts';
import { explain } from '../../judge/explain/explain.ts';
import { run } from '../../judge/judging/judge.ts';
import { caseOf } from '../../problems/kit/index.ts';
import { openPool } from '../support/judging.ts';
import { js, mistakeOf, open } from '../support/problems.ts';

const pool = openPool();

async function explained(id, mistake, values) {
  const problem = await open(id);
  const [judge, solution] = [{ problem, pool }, js(mistakeOf(problem, mistake))];
  const item = await problem.oracle.solve(
    JSON.stringify(caseOf(problem.spec.calling.layout, values)),
  );
  const [failure] = (await run(judge, solution, [item])).cases;
  const { reduction, proof, originalProof } = await explain(judge, solution, failure);
  return { input: JSON.parse(reduction.result.args)[0], proof, originalProof };
}

test('of a thousand games, the wrong one is named, drawn and kept alone', async () => {
  const games = times(1000, (at) => ({ x: at === 700 ? [5, 1, 3, 5, 2] : [at + 1] }));
  const { input, proof, originalProof } = await explained('nim', 'only-pairs-cancel', { games });
  expect(originalProof.text).toContain('For game 701 you printed first, and the answer is second.');
  expect(originalProof.scene.items).toEqual(['5', '1', '3', '5', '2']);
  expect(input).toBe(`1\n3\n${proof.scene.items.join(' ')}\n`);
  expect(proof.scene.items.toSorted()).toEqual(['1', '2', '3']);
});

test('a heap that fails for being even is reduced to 2', async () => {
  const { input } = await explained('nim', 'parity-of-stones', { games: [{ x: [4] }] });
  expect(input).toBe('1\n1\n2\n');
});

test('a sum past 32 bits is reduced to one query, which is drawn on its list', async () => {
  const x = [4, 9, 1e9, 1e9, 1e9, 2];
  const queries = [
    { a: 1, b: 2 },
    { a: 3, b: 5 },
    { a: 6, b: 6 },
  ];
  const { input, originalProof } = await explained('range-sums', 'thirty-two-bits', { x, queries });
  expect(originalProof.text).toContain('For query 2 (a = 3, b = 5) you printed -1294967296');
  expect(originalProof.scene).toMatchObject({ first: 1, spans: [[2, 4, '3000000000']] });
  expect(input).toMatch(/^3 1\n\d+ \d+ \d+\n1 3\n$/);
});

test('facts about an input are of its values, and not of its characters', async () => {
  const { calling } = (await open('range-sums')).spec;
  const [failing, passing] = ['2 1\n10 7\n1 2\n', '1 1\n10\n1 1\n'].map((input) => ({
    args: [input],
    expected: '',
  }));
  const facts = factsAbout(calling, [failing]);
  const telling = facts.filter(({ holds }) => holds(failing) && !holds(passing));
  expect(telling.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['`n` is `2`', '`x` holds `7`']),
  );
  expect(facts.filter(({ text }) => text.includes('`input`'))).toEqual([]);
});

test('a time-out on a long input is traced to the slow loop, and not to the reading', async () => {
  const problem = await open('range-sums');
  const source = readFileSync(
    'problems/range-queries/range-sums/solutions/add-each-range.js',
    'utf8',
  );
  const [shorter, failure] = await Promise.all(
    [600, 70_000].map((n) => {
      const values = { x: times(n, () => 1e9), queries: times(n, () => ({ a: 1, b: n })) };
      return problem.oracle.solve(JSON.stringify(caseOf(problem.spec.calling.layout, values)));
    }),
  );
  const session = await openDebugSession({ problem, pool }, js(source));
  const timedOut = { ...failure, verdict: 'time-limit', loadGas: 0 };
  const { finding } = await slownessOf({ ...session, failure: timedOut, suite: [shorter] });
  const { text, lines } = finding;
  expect(text).toContain('a run on a shorter input');
  expect(source.split('\n')[lines[0] - 1]).toMatch(/for \(.*total \+=/);
});
