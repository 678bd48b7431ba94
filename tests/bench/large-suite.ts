import { resolve } from 'node:path';
import { submit } from '../../judge/judging/judge.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { longTexts, RIGHT } from '../fixtures/long-texts.ts';
import { mb, ms, report, timed } from './measure.ts';

export async function onLargeSuite() {
  const pool = createNodePool(resolve('dist/cli'));
  const problem = longTexts();
  const judge = { problem, pool };
  const suite = await problem.oracle.suite();
  await submit(judge, { ...RIGHT, source: 'const size = () => 0;' }, suite);

  const start = performance.now();
  let first;
  const all = await timed(async () =>
    submit(judge, RIGHT, await problem.oracle.suite(), () => (first ??= performance.now() - start)),
  );
  report('30 cases of 7 MB: the first case judged', ms(first));
  report('30 cases of 7 MB: all judged', ms(all));

  const heapNow = () => (globalThis.gc(), process.memoryUsage().heapUsed);
  const [before, heaps] = [heapNow(), []];
  await submit(judge, RIGHT, suite, () => heaps.push(heapNow()));
  report('30 cases of 7 MB: the most that the judge holds', mb(Math.max(...heaps) - before));
  pool.close();
}
