/** Any problem, with a brute force for its reference, and a generator or its limits for its fresh cases. */
import { Refusal } from '../base/fault.ts';
import { once } from '../base/once.ts';
import type { Solution } from '../languages/language.ts';
import { checkShapes } from '../problem/arguments.ts';
import { isInteractive } from '../problem/calling.ts';
import { has } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import type { Pool } from '../wasm/pool.ts';
import { generatedParts, validatorOf } from './generated.ts';
import { helperOf } from './programs.ts';
import { disagreementOf } from './reference.ts';
import { roundsOf, type WithWorkbench } from './workbench.ts';

/** One that is left out is the problem's own, if it has one. */
export interface StressPrograms {
  brute?: Solution;
  generator?: Solution;
}

export function withStressPrograms(
  problem: WithWorkbench,
  pool: Pool,
  programs: StressPrograms,
): Problem {
  const { spec, oracle, workbench } = problem;
  const { calling } = spec;
  const brute = programs.brute ?? workbench?.brute;
  if (!brute && !isInteractive(calling))
    throw new Refusal('Stress needs a brute force to give the expected answers.');
  const reference = isInteractive(calling)
    ? undefined
    : helperOf(pool, 'brute force', brute!, calling);
  const rounds = roundsOf(problem, pool, programs.generator);
  const { cases, solveQuickly, ...parts } = generatedParts(calling, {
    reference,
    rounds,
    isBruteForce: true,
  });
  const inputs = rounds.kind === 'drawn' && workbench?.inputs;
  const validate = inputs
    ? validatorOf({ ...inputs, calling })
    : (oracle.validate ?? validatorOf({ calling, check: (args) => checkShapes(calling, args) }));
  const examples = spec.examples.map(({ args, expected }) => ({
    args: JSON.stringify(args),
    expected: JSON.stringify(expected),
  }));
  const blameBrute = (how: string) =>
    `The brute force ${how}\nThe brute force is at fault, so the solution gets no verdict.`;
  const proveBrute = once(async () => {
    // An example can be too large for a brute force, which is no fault of it.
    const how = reference && (await disagreementOf(calling, examples, solveQuickly, oracle.check));
    if (how) throw new Refusal(blameBrute(how));
  });
  return {
    spec: { ...spec, exhaustive: false, workUnit: 'characters' },
    oracle: {
      ...parts,
      validate,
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
