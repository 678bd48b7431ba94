/** A problem's limit is chosen for the default language. The others' are measured from it. */
import { largest } from '../base/sequences.ts';
import { type Judge, judgeSuite, withGasLimit } from '../judging/judge.ts';
import { DEFAULT_LANGUAGE, type Language, LANGUAGE_IDS, LANGUAGES } from '../languages/language.ts';
import { shownFor } from '../languages/shown.ts';
import type { SuiteCase } from '../problem/oracle.ts';

/** Two reference solutions further apart than this differ in style, and not only in their engines. */
const RATIOS = { least: 0.5, most: 4 };

/** An endless program must not keep anyone waiting longer than this takes. */
const CEILING = 3e10;

/** Gives each language the same room above its reference solution's heaviest case. */
export async function deriveGasLimits(
  judge: Judge,
  suite: SuiteCase[],
): Promise<Record<string, number>> {
  const { spec, teaching } = judge.problem;
  async function heaviest(language: Language): Promise<number> {
    const { costs } = await judgeSuite(
      withGasLimit(judge, CEILING),
      shownFor(spec, language)[0],
      suite,
    );
    return largest(costs.gas) + costs.loadGas;
  }
  const others = LANGUAGE_IDS.filter(
    (id) =>
      id !== DEFAULT_LANGUAGE && LANGUAGES[id].shownIn === id && shownFor(spec, id).length > 0,
  );
  const usual = others.length > 0 ? await heaviest(DEFAULT_LANGUAGE) : 0;
  const limits: Record<string, number> = {};
  for (const id of others) {
    const ratio = Math.min(RATIOS.most, Math.max(RATIOS.least, (await heaviest(id)) / usual));
    const derived = Math.min(Math.max(CEILING, spec.gasLimit), ratio * spec.gasLimit);
    limits[id] = teaching?.gasLimits?.[id] ?? Number(derived.toPrecision(2));
  }
  return limits;
}
