/** A problem that a user brought, with an oracle whose every program runs in the sandbox. */
import { Refusal } from '../base/fault.ts';
import { once } from '../base/once.ts';
import { DEFAULT_LANGUAGE, LANGUAGE_IDS, LANGUAGES } from '../languages/language.ts';
import { describeShapes } from '../problem/arguments.ts';
import type { Listing } from '../problem/listing.ts';
import type { Oracle } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import type { Pool } from '../wasm/pool.ts';
import { checkerOf } from './checkers.ts';
import { comparisonOf } from './compare.ts';
import { examplesOf, widened } from './examples.ts';
import { isPackage, type OwnProblem } from './format.ts';
import { generatedParts, validatorOf } from './generated.ts';
import { inputsOf } from './limits/inputs.ts';
import { storedCases } from './package-tests.ts';
import { disagreementOf, doubtAboutLimits } from './reference.ts';

/** Nobody should wait longer than this takes for one case, whatever its own judge allowed. */
const MOST_GAS = 1e11;

export function openOwnProblem(problem: OwnProblem, listing: Listing, pool: Pool): Problem {
  const {
    statement,
    images,
    origin,
    notes,
    seconds,
    included,
    reference,
    generator,
    checker,
    obstacle,
  } = problem;
  const inputs = inputsOf(problem);
  const given = examplesOf(problem, inputs.calling);
  const signed = widened(inputs.calling, given);
  const calling = signed.kind === 'stdio' && included ? { ...signed, files: included } : signed;
  const made =
    reference &&
    generatedParts(
      pool,
      calling,
      { reference, generator, sample: inputs.sample },
      ['problem’s reference', 'problem’s generator'],
      validatorOf(inputs.check),
    );
  const doubt = made && !generator && calling.kind !== 'stdio' && doubtAboutLimits(problem, inputs);
  const generated = made?.generate && !doubt ? made : undefined;
  const { examples, shown, hidden, check } = storedCases(
    problem,
    given,
    checkerOf(problem, calling, pool),
  );

  /** Otherwise a right solution would be blamed for whichever of the two is wrong. */
  const proveReference = once(async () => {
    const how = made && (await disagreementOf(calling, shown, made.solveQuickly, check));
    if (how)
      throw new Refusal(`The problem’s reference ${how} Edit the problem to correct one of them.`);
  });

  const oracle: Oracle = {
    validate: made?.validate,
    solve: made && ((args) => proveReference().then(() => made.solve(args))),
    generate: generated?.generate,
    shrink: generated?.shrink,
    attempt: generated?.attempt,
    check,
    suite: once(async () => {
      if (obstacle?.kind === 'all') throw new Refusal(obstacle.text);
      await proveReference();
      const suite = [...shown, ...hidden];
      if (suite.length === 0 && !generated)
        throw new Refusal('This problem has no cases yet. Edit it, and add an example.');
      return [...suite, ...((await generated?.cases()) ?? [])];
    }),
  };
  const groups = [...new Set(hidden.map(({ group }) => group))];
  const gasLimits = Object.fromEntries(
    LANGUAGE_IDS.map((id) => [
      id,
      Math.min(MOST_GAS, Math.ceil(seconds * LANGUAGES[id].gasPerNativeSecond)),
    ]),
  );
  return {
    oracle,
    spec: {
      ...listing,
      statement,
      calling,
      constraints: problem.limits.trim() ? describeShapes(calling) : [],
      examples: obstacle?.kind === 'all' ? [] : examples,
      presets: [],
      solutions: reference
        ? [
            {
              id: 'reference',
              title: 'Reference',
              sources: { [reference.language]: reference.source },
            },
          ].filter(() => LANGUAGES[reference.language].shownIn === reference.language)
        : [],
      gasLimit: gasLimits[DEFAULT_LANGUAGE],
      gasLimits,
      severalAnswers: !!(checker || obstacle || problem.isAnyOrder || problem.isAnyOrderWithin),
      groups,
      caseCount: generated ? 0 : examples.length + hidden.length,
      exhaustive: false,
      workUnit: 'characters',
      own: {
        images,
        origin,
        notes: [...(obstacle ? [obstacle.text] : []), ...(doubt ? [doubt] : []), ...notes],
        seconds,
        isSamplesOnly: hidden.length === 0 && !generated,
        groupSizes: groups.map((name) => hidden.filter(({ group }) => group === name).length),
        obstacle: obstacle?.kind === 'all' ? obstacle.text : undefined,
        comparison: checker ? undefined : comparisonOf(problem, calling),
        isAdjustable: !isPackage(problem) && !checker && obstacle?.kind !== 'all',
      },
    },
  };
}
