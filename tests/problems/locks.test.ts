import { expect, test } from 'vitest';
import { whyStale } from '../../judge/authoring/lock.ts';
import { verify } from '../../judge/authoring/verify.ts';
import { loadFolder } from '../../problems/catalogue.ts';
import { sourcesOf } from '../../problems/sources.ts';
import { ids, open } from '../support/problems.ts';

test.each(ids)('the lock of %s stands, and its statement is whole', async (id) => {
  const [problem, { lock: stored }] = await Promise.all([open(id), loadFolder(id)]);
  expect(problem.scaling, 'Write its complexity.ts').toBeDefined();
  const sources = sourcesOf(problem.spec);
  expect(whyStale(problem, sources, stored), 'Run npm run verify -- --update').toBeUndefined();
  // It has no pool, as nothing is left to run.
  const { checks } = await verify({ problem }, { sources, stored, depth: 'changes' });
  expect(checks).toMatchObject([
    { name: 'statement', ok: true },
    { name: 'lock', ok: true },
  ]);
});
