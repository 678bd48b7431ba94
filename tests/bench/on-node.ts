import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { submit } from '../../judge/judging/judge.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { judgeWithStock } from './baseline.ts';
import {
  compare,
  failsEarly,
  lookUp,
  mb,
  ms,
  repeated,
  report,
  timed,
  workload,
  WORKLOADS,
} from './measure.ts';

const node = (args, input) => timed(() => execFileSync(process.execPath, args, { input }));

export async function onNode() {
  const pool = createNodePool(resolve('dist/cli'));
  async function judge({ problem, job }, source, verdict = 'accepted') {
    const result = await submit({ problem, pool }, { source, language: 'js' }, job.suite);
    if (result.verdict !== verdict) throw new Error(`Expected ${verdict}, got ${result.verdict}.`);
  }

  for (const id of WORKLOADS) {
    const load = await workload(id);
    const { job } = load;
    await compare(
      `Node: accepted reference solution, warm, ${id}`,
      () => timed(() => judge(load, job.source)),
      () => timed(() => judgeWithStock(job)),
    );
    await compare(
      `Node: whole submit process, ${id}`,
      () => node(['dist/cli/frontier.js', 'submit', id, '-'], job.source),
      () => node(['dist/bench/node/baseline-process.js'], JSON.stringify(job)),
    );
  }

  const puzzle = await workload('sliding-puzzle');
  const all = await repeated(() => timed(() => judge(puzzle, lookUp(puzzle.job))));
  report('Node: overhead for a trivial case', ms(all / puzzle.job.suite.length));

  const lock = await workload('open-the-lock');
  for (let round = 1; round <= 200; round++) {
    await judge(lock, failsEarly(lock.job.source, round), 'wrong-answer');
    if (round !== 20 && round !== 200) continue;
    globalThis.gc();
    const { rss, heapUsed } = process.memoryUsage();
    report(`Node: memory after ${round} submissions`, `${mb(heapUsed)} heap, ${mb(rss)} resident`);
  }
  pool.close();
}
