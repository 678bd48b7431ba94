import type { Baselines } from '../../../judge/judging/costs.ts';
import type { Language } from '../../../judge/languages/language.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import { db } from '../../storage/database.ts';
import { whenOpen } from '../state/storage-health.svelte.ts';
import { ask } from './client.ts';
import { ensureSuite } from './suites.ts';

/** What the shown solutions cost. They are measured when first wanted, and kept with the suite. */
export async function ensureBaselines(
  problem: Spec,
  language: Language,
  signal: AbortSignal,
): Promise<Baselines> {
  const problemId = problem.id;
  const key = await ask('baselinesKey', { problemId, signal }, language);
  const stored = await whenOpen(() => db.suites.get(problemId)).catch(() => undefined);
  if (stored?.baselines?.[key]) return stored.baselines[key];

  const measured = await ask(
    'baselines',
    { problemId, signal },
    language,
    await ensureSuite(problem),
  );
  const baselines = { ...stored?.baselines, [key]: measured };
  whenOpen(() => db.suites.update(problemId, { baselines })).catch(() => {});
  return measured;
}
