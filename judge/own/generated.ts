/** The parts of an oracle that a reference gives, with a generator or with shapes alone. */
import { type JsonText, showValue, typeOfValue } from '../base/json.ts';
import { createRandom } from '../base/random.ts';
import { times } from '../base/sequences.ts';
import { clip } from '../base/text.ts';
import type { Solution } from '../languages/language.ts';
import { checkShapes, smallerByShape } from '../problem/arguments.ts';
import type { Calling } from '../problem/calling.ts';
import type { Oracle, SizedCase, SuiteCase } from '../problem/oracle.ts';
import { interleave } from '../problem/shapes/cuts.ts';
import { readCases } from '../problem/typed/read-cases.ts';
import type { Pool } from '../wasm/pool.ts';
import type { Inputs } from './limits/inputs.ts';
import { type Helper, helperOf, withSurroundings } from './programs.ts';

/** How many cases of each size a round has. */
const FROM_SHAPES = {
  small: { count: 1500, items: 7, varieties: [1, 2, 3, 6] },
  medium: { count: 100, items: 60, varieties: [3, 20, 1e15] },
  large: { count: 4, items: 20_000, varieties: [5, 1e15] },
};
const FROM_GENERATOR = { small: { count: 450, sizes: 10 }, medium: { count: 50, sizes: 50 } };

/** The search for the smallest input tries this many seeds at each size. */
const SMALLEST = { sizes: 12, seeds: 60 };

/** A reference that needs more for a case that is not small is a brute force, and the case is left out. */
const ANSWER_GAS = 3e9;

/** What it costs to start a run. */
const RUN_GAS = 5e5;

export type Generated = Required<Pick<Oracle, 'solve' | 'validate'>> &
  Pick<Oracle, 'generate' | 'shrink' | 'attempt'> & {
    /** Nothing, where that would take long. */
    solveQuickly(args: JsonText): Promise<JsonText | undefined>;
    /** The first round, answered, from small to large. */
    cases(): Promise<SuiteCase[]>;
  };

function inputMaker(generator: Helper, calling: Calling, validate: Generated['validate']) {
  return async (seed: number, size: number): Promise<JsonText> => {
    const line = `${seed} ${size}`;
    const printed: string = JSON.parse(
      generator.valueOf(await generator.run(withSurroundings(`${line}\n`, { seed })), `"${line}"`),
    );
    const [read] = printed.trim() ? readCases(calling, printed) : [];
    const validity = read?.kind === 'read' ? await validate(read.args) : undefined;
    if (read?.kind === 'read' && validity?.kind === 'fair') return JSON.stringify(read.args);
    const why =
      read?.kind === 'refused'
        ? read.error
        : validity && validity.kind !== 'fair'
          ? validity.why
          : 'It printed nothing.';
    throw generator.fault(`gave no valid input for "${line}". ${why}`);
  };
}

export const validatorOf =
  (check: Inputs['check']): Generated['validate'] =>
  async (args) => {
    const why = check(args);
    return why ? { kind: 'invalid', why } : { kind: 'fair' };
  };

/** `sample` makes up inputs where there is no generator. `names` say whose the two programs are, as in "the brute force". */
export function generatedParts(
  pool: Pool,
  calling: Calling,
  programs: { reference: Solution; generator?: Solution; sample?: Inputs['sample'] },
  names: [reference: string, generator: string],
  validate = validatorOf((args) => checkShapes(calling, args)),
): Generated {
  const reference = helperOf(pool, names[0], programs.reference, calling);
  const make =
    programs.generator &&
    inputMaker(helperOf(pool, names[1], programs.generator, { kind: 'stdio' }), calling, validate);
  /** A whole round is answered at once, since a worker is slow to change from one program to another. */
  let answers = new Map<JsonText, JsonText>();

  async function answer(args: JsonText, callLimit?: number): Promise<JsonText | undefined> {
    const ran = await reference.run(args, callLimit);
    if (callLimit && ran.ending.kind === 'out-of-gas') return undefined;
    const value = reference.valueOf(ran, args);
    const isNoAnswer =
      typeOfValue(value) === 'other' ||
      (ran.ending.kind === 'returned' && ran.ending.nothing) ||
      (value === '""' && calling.kind === 'stdio');
    if (isNoAnswer)
      throw reference.fault(
        `gave ${calling.kind === 'stdio' ? 'no output' : clip(showValue(value), 60)} for ${clip(args, 80)}.`,
      );
    return value;
  }

  async function answerAll(inputs: Map<JsonText, string>): Promise<Map<JsonText, string>> {
    const [first] = inputs.keys();
    // One fault is enough, and an endless reference would otherwise be waited for on every case.
    if (first) await answer(first);
    const found = await Promise.all(
      [...inputs].map(
        async ([args, group]) =>
          [args, await answer(args, group === 'small' ? undefined : ANSWER_GAS)] as const,
      ),
    );
    answers = new Map(
      found.filter((entry): entry is [JsonText, JsonText] => entry[1] !== undefined),
    );
    return new Map([...inputs].filter(([args]) => answers.has(args)));
  }

  async function roundOf(seed: number): Promise<[JsonText, string][]> {
    if (make) {
      await make(1, 1);
      const asked = Object.entries(FROM_GENERATOR).flatMap(([group, { count, sizes }]) =>
        times(count, (at) => ({ group, size: 1 + (at % sizes) })),
      );
      return Promise.all(
        asked.map(async ({ group, size }, at) => [
          await make((seed * asked.length + at) % 2 ** 31, size),
          group,
        ]),
      );
    }
    const random = createRandom(`own/${seed}`);
    const round: [JsonText, string][] = [];
    for (const [group, { count, items, varieties }] of Object.entries(FROM_SHAPES)) {
      for (let at = 0; at < count; at++) {
        const args = programs.sample!(random, { items, variety: varieties[at % varieties.length] });
        if ((await validate(args)).kind === 'fair') round.push([JSON.stringify(args), group]);
      }
    }
    return round;
  }

  const solve = async (args: JsonText): Promise<SizedCase> => ({
    args,
    expected: answers.get(args) ?? (await answer(args))!,
    work: args.length,
  });
  const generate = async (seed: number) => answerAll(new Map(await roundOf(seed)));

  /** An input on which the reference fails is taken to break a limit that was not given. */
  async function attempt(args: JsonText, callLimit: number) {
    const { ending, gas } = await reference.run(args, callLimit);
    const isAnswer =
      ending.kind === 'returned' && !ending.nothing && typeOfValue(ending.value) !== 'other';
    return {
      solved: isAnswer ? { args, expected: ending.value, work: args.length } : undefined,
      gas: gas + RUN_GAS,
    };
  }

  let smallest: Promise<JsonText[]> | undefined;
  /** A generator's inputs may have a format, so they are never cut: it is asked for smaller ones. */
  async function* remade(args: unknown[]) {
    smallest ??= Promise.all(
      times(SMALLEST.sizes * SMALLEST.seeds, (at) =>
        make!(at, 1 + Math.floor(at / SMALLEST.seeds)),
      ),
    ).then(async (texts) => {
      const answered = await answerAll(new Map(texts.map((text) => [text, 'medium'])));
      return [...answered.keys()].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    });
    const { length } = JSON.stringify(args);
    for (const text of await smallest) if (text.length < length) yield JSON.parse(text);
  }

  const always = { solve, validate, solveQuickly: (args: JsonText) => answer(args, ANSWER_GAS) };
  if (!make && calling.kind === 'stdio') return { ...always, cases: async () => [] };
  return {
    ...always,
    generate,
    attempt: make ? undefined : attempt,
    shrink: make ? remade : (args) => interleave(smallerByShape(calling, args)),
    async cases() {
      const round = await Promise.all(
        [...(await generate(0))].map(async ([args, group]) => ({ ...(await solve(args)), group })),
      );
      return round.sort((a, b) => a.work - b.work);
    },
  };
}
