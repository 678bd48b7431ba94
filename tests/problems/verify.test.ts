import { expect, test } from 'vitest';
import { casesToRead, proveProofs, proveReductions } from '../../judge/authoring/explanations.ts';
import { verify } from '../../judge/authoring/verify.ts';
import { clip } from '../../judge/base/text.ts';
import { solveWithEvidence } from '../../judge/problem/evidence.ts';
import { isLocked } from '../../judge/problem/suite.ts';
import { loadFolder } from '../../problems/catalogue.ts';
import { sourcesOf } from '../../problems/sources.ts';
import { measure } from '../../src/drawings/measure.ts';
import { openPool } from '../support/judging.ts';
import { ids, open, openAll, suiteOf } from '../support/problems.ts';
import { callingOf } from '../support/sampling.ts';
import { EXPLAINED, PROVED } from './sample.ts';

const pool = openPool();

test('the sample has every calling', async () => {
  const callingsOf = async (some) =>
    new Set((await openAll(...some)).map(({ spec }) => callingOf(spec.calling)));
  expect(await callingsOf(PROVED)).toEqual(await callingsOf(ids));
});

test.each(PROVED)('%s is proved in full', async (id) => {
  const [problem, { lock: stored }] = await Promise.all([open(id), loadFolder(id)]);
  const { checks } = await verify({ problem, pool }, { sources: sourcesOf(problem.spec), stored });
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
  expect(checks.at(-1).name).toBe('lock');
});

test.each(EXPLAINED)('the proofs of %s read whole, and are drawn', async (id) => {
  const problem = await open(id);
  const suite = await suiteOf(problem);
  expect(isLocked(problem, suite)).toBe(true);
  expect(proveProofs(problem, suite)).toMatch(/^[1-9]\d* read whole/);
  for (const { args } of problem.teaching.direct ? casesToRead(problem, suite) : []) {
    const { scene } = solveWithEvidence(problem.teaching, JSON.parse(args));
    if (scene) expect(measure(scene).height, clip(args, 200)).toBeGreaterThan(0);
  }
});

test('wrong answers reduce to valid ones, and nine in ten end as minimal', async () => {
  const endings = [];
  for (const id of EXPLAINED) {
    const [problem, { lock }] = await Promise.all([open(id), loadFolder(id)]);
    const { witnesses } = lock.languages.js;
    endings.push(...(await proveReductions({ problem, pool }, await suiteOf(problem), witnesses)));
  }
  expect(endings.length).toBeGreaterThanOrEqual(2 * EXPLAINED.length);
  expect(endings.filter(Boolean).length).toBeGreaterThanOrEqual(0.9 * endings.length);
});
