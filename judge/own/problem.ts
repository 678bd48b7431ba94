/** A problem that a user brought, with an oracle whose every program runs in the sandbox. */
import { Refusal } from '../base/fault.ts';
import type { Json } from '../base/json.ts';
import { clip } from '../base/text.ts';
import { DEFAULT_LANGUAGE, LANGUAGE_IDS, LANGUAGES, type Solution } from '../languages/language.ts';
import { describeShapes } from '../problem/arguments.ts';
import type { Listing } from '../problem/listing.ts';
import type { Oracle, SuiteCase } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import { EXAMPLES_GROUP } from '../problem/suite.ts';
import { showAnswer } from '../problem/typed/show-args.ts';
import type { Pool } from '../wasm/pool.ts';
import { checkerOf } from './checkers.ts';
import { examplesOf } from './examples.ts';
import type { OwnProblem } from './format.ts';
import { generatedParts } from './generated.ts';
import { readSignature } from './signature.ts';

/** Nobody should wait longer than this takes for one case, whatever its own judge allowed. */
const MOST_GAS = 1e11;

const asCase = (group: string, args: Json[], expected: Json): SuiteCase => {
  const text = JSON.stringify(args);
  return { group, args: text, expected: JSON.stringify(expected), work: text.length };
};

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () =>
    (made ??= make().catch((error) => {
      made = undefined;
      throw error;
    }));
}

export function openOwnProblem(problem: OwnProblem, listing: Listing, pool: Pool): Problem {
  const {
    statement,
    images,
    origin,
    notes,
    seconds,
    flags,
    tests,
    reference,
    generator,
    checker,
    obstacle,
  } = problem;
  const calling = readSignature(problem.signature, problem.limits);
  const examples = examplesOf(problem, calling);
  const { cases: generated, ...parts } = reference
    ? generatedParts(pool, calling, { reference, generator }, [
        'problem’s reference',
        'problem’s generator',
      ])
    : {};
  const stored = tests.map(({ group, input, output }) => asCase(group, [input], output));
  const flagsOf = new Map(
    tests.flatMap((test, at) => (test.flags ? [[stored[at].args, test.flags]] : [])),
  );
  const check = checkerOf(problem, calling, pool);
  const isGenerated = 'generate' in parts;

  const solve = 'solve' in parts ? parts.solve : undefined;
  const shown = examples.map(({ args, expected }) => asCase(EXAMPLES_GROUP, args, expected));

  /** Otherwise a right solution would be blamed for whichever of the two is wrong. */
  const proveReference = once(async () => {
    for (const [index, example] of solve && !obstacle ? shown.entries() : []) {
      const { expected: given } = await solve!(example.args);
      if ((await check(example, given, flags)).kind === 'right') continue;
      const [gave, says] = [given, example.expected].map((text) =>
        clip(showAnswer(calling, text), 60),
      );
      throw new Refusal(
        `The problem’s reference gives ${gave} for example ${index + 1}, whose output is ${says}. Edit the problem to correct one of them.`,
      );
    }
  });

  const oracle: Oracle = {
    ...parts,
    ...(solve && { solve: (args) => proveReference().then(() => solve(args)) }),
    check: (item, actual) => check(item, actual, flagsOf.get(item.args) ?? flags),
    suite: once(async () => {
      await proveReference();
      const suite = [...shown, ...stored];
      if (obstacle?.kind === 'all') throw new Refusal(obstacle.text);
      if (suite.length === 0 && !isGenerated)
        throw new Refusal('This problem has no cases yet. Edit it, and add an example.');
      return [...suite, ...((await generated?.()) ?? [])];
    }),
  };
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
      constraints: problem.limits.trim()
        ? describeShapes(calling).filter((sentence) => !sentence.includes('9,007,199'))
        : [],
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
      severalAnswers: !!checker || problem.isAnyOrder,
      groups: [...new Set(tests.map(({ group }) => group))],
      caseCount: isGenerated ? 0 : examples.length + tests.length,
      exhaustive: false,
      workUnit: 'characters',
      own: {
        images,
        origin,
        notes: [...(obstacle ? [obstacle.text] : []), ...notes],
        seconds,
        isSamplesOnly: tests.length === 0 && !isGenerated,
        flags: checker || obstacle ? undefined : flags,
      },
    },
  };
}

export interface Rivals {
  brute: Solution;
  generator: Solution;
}

/** Any problem, with a brute force for its reference and a generator for its fresh cases. */
export function withRivals(
  { spec, oracle }: Problem,
  pool: Pool,
  { brute, generator }: Rivals,
): Problem {
  const { cases, ...parts } = generatedParts(
    pool,
    spec.calling,
    { reference: brute, generator },
    ['brute force', 'generator'],
    oracle.validate,
  );
  return {
    spec: { ...spec, exhaustive: false, workUnit: 'characters' },
    oracle: {
      ...parts,
      check: oracle.check,
      suite: once(async () => [...(await cases()), ...(await oracle.suite().catch(() => []))]),
    },
  };
}
