import { baselinesKey, measureBaselines } from '../../../judge/judging/baselines.ts';
import type { Baselines } from '../../../judge/judging/costs.ts';
import type { Judge } from '../../../judge/judging/judge.ts';
import type { Language } from '../../../judge/languages/language.ts';
import { readCached, writeCached } from '../../storage/cache.ts';

/** What the shown solutions cost. They are measured when first wanted. */
export async function cachedBaselines(judge: Judge, language: Language): Promise<Baselines> {
  const { spec, oracle } = judge.problem;
  const [name, key] = [`${spec.id}.${language}`, baselinesKey(spec, language)];
  const stored = (await readCached('baselines', name)) as
    { key: string; baselines: Baselines } | undefined;
  if (stored?.key === key) return stored.baselines;
  const baselines = await measureBaselines(judge, language, await oracle.suite());
  void writeCached('baselines', name, { key, baselines });
  return baselines;
}
