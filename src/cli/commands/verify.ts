import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as judge from '../../../judge/authoring/verify.ts';
import { Refusal } from '../../../judge/base/fault.ts';
import type { Lock, Problem } from '../../../judge/problem/problem.ts';
import { EXIT } from '../exit.ts';
import { openProblems } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { type Line, print, printJson } from '../terminal.ts';

export const verify = (ids: string[], options: { update?: boolean; json?: boolean }) =>
  withPool(async (pool) => {
    const results = [];
    for (const problem of await openProblems(ids)) {
      const { id } = problem;
      const path = options.update && lockPath(problem);
      const { checks, lock } = await judge.verify({ problem, pool });
      if (path && lock) {
        writeLock(path, lock);
        checks[checks.length - 1] = { name: 'lock', ok: true, detail: `written to ${path}` };
      }
      results.push({ id, ok: checks.every(({ ok }) => ok), checks });
      if (!options.json) print([['bold', id]], ...checks.map(checkLine));
    }
    if (options.json) printJson(results);
    return results.every(({ ok }) => ok) ? EXIT.done : EXIT.notAccepted;
  });

const checkLine = ({ name, ok, detail }: judge.Check): Line => [
  ok ? ['green', '  ok    '] : ['red', '  FAIL  '],
  `${name}: ${detail}`,
];

function lockPath({ track, id }: Problem): string {
  const path = join('problems', track, id, 'lock.json');
  if (!existsSync(path)) throw new Refusal(`--update needs ${path}: run it in a checkout’s root.`);
  return path;
}

/** A line for each list of numbers keeps the file short and its diffs readable. */
function writeLock(path: string, lock: Lock): void {
  const text = JSON.stringify(lock, null, 2).replace(/\[[\d\s,]+\]/g, (list) =>
    list.replace(/\s/g, ''),
  );
  writeFileSync(path, `${text}\n`);
}
