/** A problem that a user brought, with an oracle whose every program runs in the sandbox. */
import { Refusal } from '../base/fault.ts';
import { once } from '../base/once.ts';
import { DEFAULT_LANGUAGE, LANGUAGE_IDS, LANGUAGES } from '../languages/language.ts';
import { describeShapes } from '../problem/arguments.ts';
import type { Calling } from '../problem/calling.ts';
import type { Listing } from '../problem/listing.ts';
import type { Oracle } from '../problem/oracle.ts';
import type { Pool } from '../wasm/pool.ts';
import { checkerOf } from './checkers.ts';
import { comparisonOf } from './compare.ts';
import { examplesOf, widened } from './examples.ts';
import { isPackage, layoutTextOf, type OwnProblem } from './format.ts';
import { generatedParts, validatorOf } from './generated.ts';
import { interactorOf, obstacleOf } from './interactor.ts';
import { askedIn } from './layout/asked.ts';
import { asNotation } from './layout/slots.ts';
import { inputsOf } from './limits/inputs.ts';
import { storedCases } from './package-tests.ts';
import { helperOf } from './programs.ts';
import { disagreementOf, doubtAboutLimits } from './reference.ts';
import { drawnRounds, FOR_INTERACTOR, FOR_REFERENCE, generatorRounds } from './rounds.ts';
import { inputsOrLack, type WithWorkbench } from './workbench.ts';

/** Nobody should wait longer than this takes for one case, whatever its own judge allowed. */
const MOST_GAS = 1e11;

function callingOf(problem: OwnProblem, signed: Calling): Calling {
  if (signed.kind !== 'stdio') return signed;
  const { included, namedFiles, interactor } = problem;
  return {
    ...signed,
    ...(included && { files: included }),
    ...(interactor === undefined ? namedFiles && { namedFiles } : { interactor }),
  };
}

function constraintsOf(problem: OwnProblem, calling: Calling): string[] {
  const layout = layoutTextOf(problem);
  if (!layout) return problem.limits.trim() ? describeShapes(calling) : [];
  const code = (text: string) => `\`${text.trim().replaceAll('`', "'")}\``;
  const limits = problem.limits.split('\n').filter((line) => line.trim());
  return [`Layout: ${code(asNotation(layout).replaceAll('\n', ' '))}`, ...limits.map(code)];
}

export function openOwnProblem(saved: OwnProblem, listing: Listing, pool: Pool): WithWorkbench {
  const isInteractive = interactorOf(saved) !== undefined;
  const problem: OwnProblem = {
    ...saved,
    obstacle: obstacleOf(saved),
    ...(isInteractive && { reference: undefined, checker: undefined }),
  };
  const {
    statement,
    images,
    origin,
    notes,
    seconds,
    reference,
    generator,
    brute,
    checker,
    obstacle,
  } = problem;
  const inputs = inputsOf(problem);
  const given = examplesOf(problem, inputs.calling);
  const calling = callingOf(problem, widened(inputs.calling, given));
  const isStated = !!(calling.kind === 'stdio' ? layoutTextOf(problem) : problem.limits.trim());
  const validate =
    reference || isInteractive || layoutTextOf(problem)
      ? validatorOf({ ...inputs, calling })
      : undefined;
  const hasAnswers = !!reference || isInteractive;
  const isDrawn = hasAnswers && !generator && (calling.kind !== 'stdio' || isStated);
  const doubt = isDrawn && doubtAboutLimits(problem, inputs);
  const rounds = generator
    ? generatorRounds(pool, 'problem’s generator', generator, calling, validate)
    : isDrawn && !doubt
      ? drawnRounds(inputs, isInteractive ? FOR_INTERACTOR : FOR_REFERENCE)
      : undefined;
  const made = hasAnswers
    ? generatedParts(calling, {
        reference: reference && helperOf(pool, 'problem’s reference', reference, calling),
        rounds,
      })
    : undefined;
  const generated = made?.generate && made;
  const { examples, shown, hidden, check } = storedCases(
    problem,
    given,
    checkerOf(problem, calling, pool, inputs.layout && askedIn(inputs.layout, problem)),
  );

  /** Otherwise a right solution would be blamed for whichever of the two is wrong. */
  const proveReference = once(async () => {
    const how = reference && (await disagreementOf(calling, shown, made!.solveQuickly, check));
    if (how)
      throw new Refusal(`The problem’s reference ${how} Edit the problem to correct one of them.`);
  });

  const oracle: Oracle = {
    validate,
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
    workbench: {
      brute,
      generator,
      ...(obstacle?.kind === 'all' ? { lack: obstacle.text } : inputsOrLack(inputs, isStated)),
    },
    spec: {
      ...listing,
      statement,
      calling,
      constraints: constraintsOf(problem, calling),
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
        comparison: checker || isInteractive ? undefined : comparisonOf(problem, calling),
        isAdjustable: !isPackage(problem) && !checker && !isInteractive && obstacle?.kind !== 'all',
      },
    },
  };
}
