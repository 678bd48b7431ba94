import { largest } from '../base/sequences.ts';
import { type Bench, judgeSuite, withGasLimit } from '../judging/judge.ts';
import type { Mutant } from '../languages/runtime.ts';
import { runtimeFor } from '../languages/runtimes.ts';
import { shownFor } from '../languages/shown.ts';

/** `slow` means many times the plain solution's cost, which nearly always is an endless loop. */
export type Fate = 'caught' | 'slow' | 'equivalent' | 'survived';

/** Submits each mutant of the plain solution to the hidden suite. */
export async function* judgeMutants(bench: Bench, only?: (mutant: Mutant) => boolean) {
  const { spec, oracle, teaching } = bench.problem;
  const suite = await oracle.suite();
  const [plain] = shownFor(spec);
  const { gas, loadGas } = (await judgeSuite(bench, plain, suite)).costs;
  const strict = withGasLimit(bench, Math.max(2e8, 3 * (largest(gas) + loadGas)));

  for (const { id, source } of runtimeFor(plain.language).mutants!(plain.source).filter(
    only ?? Boolean,
  )) {
    const { verdict } = await judgeSuite(strict, { ...plain, source }, suite);
    const unharmed: Fate = teaching?.equivalent?.[id] ? 'equivalent' : 'survived';
    const fate: Fate =
      verdict === 'accepted' ? unharmed : verdict === 'time-limit' ? 'slow' : 'caught';
    yield { id, fate };
  }
}
