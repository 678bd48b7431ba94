import { largest } from '../base/sequences.ts';
import { type Judge, judgeSuite, withGasLimit, withLarge } from '../judging/judge.ts';
import type { Mutant } from '../languages/runtime.ts';
import { runtimeFor } from '../languages/runtimes.ts';
import { shownFor } from '../languages/shown.ts';
import { remembering } from './remember.ts';

/** `slow` means many times the reference solution's cost, which nearly always is an endless loop. */
export type Fate = 'caught' | 'slow' | 'equivalent' | 'survived';

/** Submits each mutant of the reference solution to the hidden suite. */
export async function* judgeMutants(given: Judge, only?: (mutant: Mutant) => boolean) {
  const judge = remembering(given);
  const { spec, oracle, teaching } = judge.problem;
  const suite = await oracle.suite();
  const [reference] = shownFor(spec);
  const { costs } = await judgeSuite(judge, reference, suite);
  const strictOn = (gas: number[]) =>
    withGasLimit(judge, Math.max(2e8, 3 * (largest(gas) + costs.loadGas)));
  const onHeld = withLarge(strictOn(costs.gas.slice(0, suite.length)), []);
  const onLarge = strictOn(costs.gas);

  for (const { id, source } of runtimeFor(reference.language).mutants!(reference.source).filter(
    only ?? Boolean,
  )) {
    const mutant = { ...reference, source };
    const unharmed: Fate = teaching?.equivalent?.[id] ? 'equivalent' : 'survived';
    let { verdict } = await judgeSuite(onHeld, mutant, suite);
    if (verdict === 'accepted' && unharmed === 'survived')
      ({ verdict } = await judgeSuite(onLarge, mutant, []));
    const fate: Fate =
      verdict === 'accepted' ? unharmed : verdict === 'time-limit' ? 'slow' : 'caught';
    yield { id, fate };
  }
}
