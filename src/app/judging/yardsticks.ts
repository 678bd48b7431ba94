import type { Yardsticks } from '../../../judge/judging/costs.ts';
import type { Language } from '../../../judge/languages/language.ts';
import type { Spec } from '../../../judge/problem/spec.ts';
import { db } from '../../storage/database.ts';
import { whenOpen } from '../state/storage-health.svelte.ts';
import { ask } from './client.ts';
import { ensureSuite } from './suites.ts';

/** What the shown solutions cost. They are measured when first wanted, and kept with the suite. */
export async function ensureYardsticks(
  problem: Spec,
  language: Language,
  signal: AbortSignal,
): Promise<Yardsticks> {
  const problemId = problem.id;
  const key = await ask('yardsticksKey', { problemId, signal }, language);
  const stored = await whenOpen(() => db.suites.get(problemId)).catch(() => undefined);
  if (stored?.yardsticks?.[key]) return stored.yardsticks[key];

  const measured = await ask(
    'yardsticks',
    { problemId, signal },
    language,
    await ensureSuite(problem),
  );
  const yardsticks = { ...stored?.yardsticks, [key]: measured };
  whenOpen(() => db.suites.update(problemId, { yardsticks })).catch(() => {});
  return measured;
}
