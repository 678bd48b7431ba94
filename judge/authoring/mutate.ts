import { type Judge, judgeSuite, withGasLimit } from '../judging/judge.ts';
import type { Mutant } from '../languages/runtime.ts';
import { runtimeFor } from '../languages/runtimes.ts';
import { shownFor } from '../languages/shown.ts';
import { heaviestOf } from './limits.ts';

/** `slow` means many times the reference solution's cost, which nearly always is an endless loop. */
export type Fate = 'caught' | 'slow' | 'equivalent' | 'survived';

/** Submits each mutant of the reference solution to the hidden suite. */
export async function* judgeMutants(judge: Judge, only?: (mutant: Mutant) => boolean) {
  const { spec, oracle, teaching } = judge.problem;
  const suite = await oracle.suite();
  const [reference] = shownFor(spec);
  const { costs } = await judgeSuite(judge, reference, suite);
  const strict = withGasLimit(judge, Math.max(2e8, 3 * heaviestOf(costs)));

  for (const { id, source } of runtimeFor(reference.language).mutants!(reference.source).filter(
    only ?? Boolean,
  )) {
    const { verdict } = await judgeSuite(strict, { ...reference, source }, suite);
    const unharmed: Fate = teaching?.equivalent?.[id] ? 'equivalent' : 'survived';
    const fate: Fate =
      verdict === 'accepted' ? unharmed : verdict === 'time-limit' ? 'slow' : 'caught';
    yield { id, fate };
  }
}
