import { resolve } from 'node:path';
import { afterAll } from 'vitest';
import { run, withGasLimit } from '../../judge/judging/judge.ts';
import { answerArgs } from '../../judge/problem/typed/answer-cases.ts';
import { catalogue } from '../../problems/catalogue.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';

let usualPool;

/**
 * Real workers, from the build. Test files share the usual pool, whose engines are then warm. It has one
 * worker: the other core is busy with other tests, and a second would only run ahead of a failure.
 */
export function openPool(overrides?) {
  if (!overrides) return (usualPool ??= createNodePool(resolve('dist/cli'), { size: 1 }));
  const pool = createNodePool(resolve('dist/cli'), overrides);
  afterAll(() => pool.close());
  return pool;
}

export const lock = await catalogue.open('open-the-lock');

/** A tenth of the real limit, so that endless loops end sooner. */
export const QUICK_LIMIT = 2e9;

/** Runs a source on one lock case whose answer is 2. Gives the case's result or the compile error. */
export function oneCaseRunner(pool) {
  return async (source, { language = 'js', gasLimit = QUICK_LIMIT } = {}) => {
    const cases = [await answerArgs(lock, [['0001'], '0020'])];
    const judge = withGasLimit({ problem: lock, pool }, gasLimit);
    const report = await run(judge, { source, language }, cases);
    return report.cases?.[0] ?? report;
  };
}

export const inFunction = (body) => `function openLock(deadends, target) {\n${body}\n}`;
