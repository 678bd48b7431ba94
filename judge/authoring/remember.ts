/** A proof meets the same costly run, and the same large case, several times. Both repeat exactly. */
import once from 'lodash/once.js';
import type { Judge } from '../judging/judge.ts';
import type { Outcome } from '../wasm/job.ts';
import type { Pool } from '../wasm/pool.ts';

const COSTLY_GAS = 1e8;

/** A run that returned is the same under any limit that it kept to. */
function rememberingRuns(pool: Pool): Pool {
  const byProgram = new Map<string, Map<string, Outcome>>();
  return {
    ...pool,
    async run(job, signal) {
      const { program, args, gasLimit } = job;
      if (job.record || job.isSuspect || job.callLimit !== undefined) return pool.run(job, signal);
      const key = `${program.key} ${program.variant}`;
      const known = byProgram.get(key)?.get(args);
      if (known && known.gas + known.loadGas < gasLimit) return known;
      const outcome = await pool.run(job, signal);
      if (outcome.ending.kind === 'returned' && outcome.gas >= COSTLY_GAS)
        byProgram.set(key, (byProgram.get(key) ?? new Map()).set(args, outcome));
      return outcome;
    },
  };
}

export function remembering({ problem, pool, signal }: Judge): Judge {
  const large = problem.oracle.large?.map((one) => ({ ...one, make: once(one.make) }));
  const oracle = { ...problem.oracle, large };
  return { problem: { ...problem, oracle }, pool: rememberingRuns(pool), signal };
}
