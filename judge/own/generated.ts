/** The parts of an oracle that a reference gives, alone or with a source of inputs. */
import { type JsonText, showValue, typeOfValue } from '../base/json.ts';
import { once } from '../base/once.ts';
import { chunks } from '../base/sequences.ts';
import { clip, showGas } from '../base/text.ts';
import { type Calling, isInteractive } from '../problem/calling.ts';
import type { Oracle, SizedCase, SuiteCase } from '../problem/oracle.ts';
import type { Inputs } from './limits/inputs.ts';
import type { Helper } from './programs.ts';
import type { Round, Rounds, Validate } from './rounds.ts';

/** A reference that needs more for a case that is not small is a brute force, and the case is left out. */
const ANSWER_GAS = 3e9;

/** Nobody chose drawn inputs to suit a brute force. A round ends once it has been too slow for a few. */
const BRUTE_FORCE = { gas: 1e9, together: 16, misses: 6 };

/** What it costs to start a run. */
const RUN_GAS = 5e5;

const NO_OUTPUT = '""';

export type Generated = Required<Pick<Oracle, 'solve'>> &
  Pick<Oracle, 'generate' | 'shrink' | 'attempt'> & {
    /** Nothing, where that would take long. */
    solveQuickly(args: JsonText): Promise<JsonText | undefined>;
    /** The first round, answered, from small to large. */
    cases(): Promise<SuiteCase[]>;
  };

/** A layout is often a guess, so an input that departs from it is still run. An interactor, though, needs a valid secret. */
export const validatorOf =
  ({ calling, check }: Pick<Inputs, 'calling' | 'check'>): Validate =>
  async (args) => {
    const why = check(args);
    const isRun = calling.kind === 'stdio' && !isInteractive(calling);
    return why ? { kind: isRun ? 'unfair' : 'invalid', why } : { kind: 'fair' };
  };

interface Given {
  /** An interactive problem has none, as its cases have no expected output. */
  reference?: Helper;
  rounds?: Rounds;
  isBruteForce?: boolean;
}

export function generatedParts(
  calling: Calling,
  { reference, rounds, isBruteForce }: Given,
): Generated {
  const isDrawn = rounds?.kind === 'drawn';
  /** A whole round is answered at once, since a worker is slow to change from one program to another. */
  let answers = new Map<JsonText, JsonText>();

  async function answer(args: JsonText, callLimit?: number): Promise<JsonText | undefined> {
    if (!reference) return NO_OUTPUT;
    const ran = await reference.run(args, callLimit);
    if (callLimit && ran.ending.kind === 'out-of-gas') return undefined;
    const value = reference.valueOf(ran, args);
    // Drawn queries may all be updates, for which nothing is printed.
    const isNoAnswer =
      typeOfValue(value) === 'other' ||
      (ran.ending.kind === 'returned' && ran.ending.nothing) ||
      (value === NO_OUTPUT && calling.kind === 'stdio' && !isDrawn);
    if (isNoAnswer)
      throw reference.fault(
        `gave ${calling.kind === 'stdio' ? 'no output' : clip(showValue(value), 60)} for ${clip(args, 80)}.`,
      );
    return value;
  }

  async function answerEach(round: Round, limitOf: (group: string) => number | undefined) {
    const found = await Promise.all(
      round.map(async ([args, group]) => [args, await answer(args, limitOf(group))]),
    );
    return found.filter((entry): entry is [JsonText, JsonText] => entry[1] !== undefined);
  }

  async function answerWhileQuick(round: Round): Promise<[JsonText, JsonText][]> {
    const found = [];
    let asked = 0;
    for (const some of chunks(round, BRUTE_FORCE.together)) {
      found.push(...(await answerEach(some, () => BRUTE_FORCE.gas)));
      if ((asked += some.length) - found.length >= BRUTE_FORCE.misses) break;
    }
    if (asked > 0 && found.length === 0)
      throw reference!.fault(
        `needs over ${showGas(BRUTE_FORCE.gas)} gas even for ${clip(round[0][0], 80)}.`,
      );
    return found;
  }

  async function answerAll(given: Round): Promise<Map<JsonText, string>> {
    const round = [...new Map(given)];
    if (isBruteForce && isDrawn) {
      const groups = [...new Set(round.map(([, group]) => group))];
      const bySize = round.toSorted(
        (a, b) => groups.indexOf(a[1]) - groups.indexOf(b[1]) || a[0].length - b[0].length,
      );
      answers = new Map(await answerWhileQuick(bySize));
    } else {
      // One fault is enough, and an endless reference would otherwise be waited for on every case.
      if (round.length > 0) await answer(round[0][0]);
      answers = new Map(
        await answerEach(round, (group) => (group === 'small' ? undefined : ANSWER_GAS)),
      );
    }
    if (
      reference &&
      calling.kind === 'stdio' &&
      answers.size > 0 &&
      [...answers.values()].every((one) => one === NO_OUTPUT)
    )
      throw reference.fault(`gave no output for ${clip(round[0][0], 80)}, or for any other input.`);
    return new Map(round.filter(([args]) => answers.has(args)));
  }

  const solve = async (args: JsonText): Promise<SizedCase> => ({
    args,
    expected: answers.get(args) ?? (await answer(args))!,
    work: args.length,
  });

  /** An input on which the reference fails is taken to break a limit that was not given. */
  async function attempt(args: JsonText, callLimit: number) {
    const { ending, gas } = await reference!.run(args, callLimit);
    const isAnswer =
      ending.kind === 'returned' && !ending.nothing && typeOfValue(ending.value) !== 'other';
    return {
      solved: isAnswer ? { args, expected: ending.value, work: args.length } : undefined,
      gas: gas + RUN_GAS,
    };
  }

  function remaking(make: () => Promise<JsonText[]>): Oracle['shrink'] {
    const smallest = once(async () => {
      const answered = await answerAll((await make()).map((text) => [text, 'medium']));
      return [...answered.keys()].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    });
    return async function* (args) {
      const { length } = JSON.stringify(args);
      for (const text of await smallest()) if (text.length < length) yield JSON.parse(text);
    };
  }

  const always = { solve, solveQuickly: (args: JsonText) => answer(args, ANSWER_GAS) };
  if (!rounds) return { ...always, cases: async () => [] };
  const generate = async (seed: number) => answerAll(await rounds.round(seed));
  return {
    ...always,
    generate,
    attempt: isDrawn && calling.kind !== 'stdio' ? attempt : undefined,
    shrink: rounds.kind === 'drawn' ? rounds.shrink : remaking(rounds.smallest),
    async cases() {
      const round = await Promise.all(
        [...(await generate(0))].map(async ([args, group]) => ({ ...(await solve(args)), group })),
      );
      return round.sort((a, b) => a.work - b.work);
    },
  };
}
