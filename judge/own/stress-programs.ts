/** Any problem, with a brute force for its reference and a generator for its fresh cases. */
import { Refusal } from '../base/fault.ts';
import { once } from '../base/once.ts';
import type { Solution } from '../languages/language.ts';
import { has } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import type { Pool } from '../wasm/pool.ts';
import { generatedParts } from './generated.ts';
import { disagreementOf } from './reference.ts';

export interface StressPrograms {
  brute: Solution;
  generator: Solution;
}

export function withStressPrograms(
  { spec, oracle }: Problem,
  pool: Pool,
  { brute, generator }: StressPrograms,
): Problem {
  const { cases, solveQuickly, ...parts } = generatedParts(
    pool,
    spec.calling,
    { reference: brute, generator },
    ['brute force', 'generator'],
    oracle.validate,
  );
  const examples = spec.examples.map(({ args, expected }) => ({
    args: JSON.stringify(args),
    expected: JSON.stringify(expected),
  }));
  const blameBrute = (how: string) =>
    `The brute force ${how}\nThe brute force is at fault, so the solution gets no verdict.`;
  const proveBrute = once(async () => {
    // An example can be too large for a brute force, which is no fault of it.
    const how = await disagreementOf(spec.calling, examples, solveQuickly, oracle.check);
    if (how) throw new Refusal(blameBrute(how));
  });
  return {
    spec: { ...spec, exhaustive: false, workUnit: 'characters' },
    oracle: {
      ...parts,
      generate: (seed) => proveBrute().then(() => parts.generate!(seed)),
      async check(item, actual) {
        const checked = await oracle.check(item, actual);
        if (checked.kind !== 'wrong' || !has(oracle, 'solve')) return checked;
        // The problem's own reference has the last word.
        const second = await oracle.check(await oracle.solve(item.args), actual);
        if (second.kind !== 'right') return second;
        return {
          kind: 'unjudged',
          why: blameBrute('differs here, but the problem’s reference agrees with you.'),
        };
      },
      large: oracle.large,
      suite: once(async () => {
        await proveBrute();
        const hasCases = !spec.own?.obstacle && (spec.caseCount > 0 || has(oracle, 'generate'));
        return [...(await cases()), ...(hasCases ? await oracle.suite() : [])];
      }),
    },
  };
}
