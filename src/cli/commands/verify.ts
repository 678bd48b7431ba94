import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Check } from '../../../judge/authoring/checks.ts';
import { showLock } from '../../../judge/authoring/lock.ts';
import * as judge from '../../../judge/authoring/verify.ts';
import { Refusal } from '../../../judge/base/fault.ts';
import type { Listing } from '../../../judge/problem/listing.ts';
import { loadFolder } from '../../../problems/catalogue.ts';
import { sourcesOf } from '../../../problems/sources.ts';
import { EXIT } from '../exit.ts';
import { type Opening, openProblems } from '../inputs.ts';
import { withPool } from '../node-pool.ts';
import { type Line, print, printJson } from '../terminal.ts';

interface Options extends Opening {
  update?: boolean;
  all?: boolean;
  quick?: boolean;
  json?: boolean;
}

export const verify = (ids: string[], { update, all, quick, json, ...opening }: Options) =>
  withPool(async (pool) => {
    const depth = quick ? 'quick' : update && !all ? 'changes' : 'full';
    const results = [];
    for (const problem of await openProblems(ids, opening)) {
      const { id } = problem.spec;
      const path = update && lockPath(problem.spec);
      const { checks, lock } = await judge.verify(
        { problem, pool },
        { sources: sourcesOf(problem.spec), stored: (await loadFolder(id)).lock, depth },
      );
      if (path && lock) {
        writeFileSync(path, showLock(lock));
        checks[checks.length - 1] = { name: 'lock', ok: true, detail: `written to ${path}` };
      }
      results.push({ id, ok: checks.every(({ ok }) => ok), checks });
      if (!json) print([['bold', id]], ...checks.map(checkLine));
    }
    if (json) printJson(results);
    return results.every(({ ok }) => ok) ? EXIT.done : EXIT.notAccepted;
  });

const checkLine = ({ name, ok, detail }: Check): Line => [
  ok ? ['green', '  ok    '] : ['red', '  FAIL  '],
  `${name}: ${detail}`,
];

function lockPath({ track, id }: Listing): string {
  const folder = join('problems', track, id);
  if (!existsSync(folder))
    throw new Refusal(`--update needs ${folder}: run it in a checkout’s root.`);
  return join(folder, 'lock.json');
}
