/** A problem whose code ships with the judge, and so may run outside the sandbox. */
import type { Json, JsonText } from '../base/json.ts';
import { typeOfValue } from '../base/json.ts';
import { DEFAULT_GAS_LIMIT } from '../base/limits.ts';
import { createRandom } from '../base/random.ts';
import { describeShapes, smallerByShape } from './arguments.ts';
import { differenceBetween, LAYOUT_RULES } from './compare-output.ts';
import type { Cases, Definition, Lock, Programs } from './definition.ts';
import type { Listing } from './listing.ts';
import type { Checked, Oracle, SizedCase } from './oracle.ts';
import type { Problem } from './problem.ts';
import { solve, solveWithin } from './reference.ts';
import { validate } from './rules.ts';
import { interleave } from './shapes/cuts.ts';
import { EXAMPLES_GROUP } from './suite.ts';

/** A problem's folder, as it is loaded. */
export interface Folder {
  definition: Definition;
  cases: Cases;
  programs: Programs;
  /** By the id of the shown solution, then by language. */
  sources: Record<string, Record<string, string>>;
  statement: string;
  /** A new problem has none. */
  lock?: Lock;
}

export function nativeProblem(listing: Listing, folder: Folder): Problem {
  const { definition, cases, programs, sources, statement, lock } = folder;
  const { calling, rules = [], promises = [] } = definition;
  const { solutions, ...mistakes } = programs;
  const countsStates = solve(definition, cases.examples[0].args).reached !== undefined;
  return {
    spec: {
      ...listing,
      statement,
      calling,
      constraints: [...describeShapes(calling), ...[...rules, ...promises].map(({ text }) => text)],
      examples: cases.examples,
      presets: cases.presets ?? [],
      solutions: solutions.map((solution) => ({ ...solution, sources: sources[solution.id] })),
      gasLimit: definition.gasLimit ?? DEFAULT_GAS_LIMIT,
      gasLimits: { ...lock?.gasLimits, ...definition.gasLimits },
      leftOut: lock?.leftOut,
      severalAnswers: definition.severalAnswers ?? false,
      groups: Object.keys({ ...cases.groups, ...cases.large }),
      caseCount: lock?.cases ?? 0,
      exhaustive: cases.exhaustive ?? false,
      workUnit: countsStates ? 'states' : 'characters',
    },
    oracle: nativeOracle(listing.id, definition, cases, lock),
    teaching: { ...definition, ...mistakes },
  };
}

function nativeOracle(id: string, definition: Definition, cases: Cases, lock?: Lock): Oracle {
  function answer(args: JsonText): SizedCase {
    const { expected, reached = args.length } = solve(definition, JSON.parse(args));
    return { args, expected: JSON.stringify(expected), work: reached };
  }

  function generate(seed: number): Map<JsonText, string> {
    const inputs = new Map<JsonText, string>();
    for (const [group, make] of Object.entries(cases.groups)) {
      for (const args of make(createRandom(`${id}/${group}/${seed}`))) {
        const text = JSON.stringify(args);
        if (!inputs.has(text)) inputs.set(text, group);
      }
    }
    return inputs;
  }

  return {
    async suite(onProgress, made = generate(0)) {
      const examples = cases.examples.map(({ args }) => JSON.stringify(args));
      const inputs = [...made].filter(([args]) => !examples.includes(args));
      const generated = inputs.map(([args, group], index) => {
        onProgress?.(index, inputs.length);
        return { group, ...answer(args) };
      });
      return [
        ...examples.map((args) => ({ group: EXAMPLES_GROUP, ...answer(args) })),
        ...generated.sort((a, b) => a.args.length - b.args.length || a.work - b.work),
      ];
    },
    large: Object.entries(cases.large ?? {}).map(([group, make]) => ({
      group,
      hash: lock?.large?.[group],
      make: async () => ({
        group,
        ...answer(JSON.stringify(make(createRandom(`${id}/${group}/0`)))),
      }),
    })),
    check: async ({ args, expected }, actual) => check(definition, args, expected, actual),
    validate: async (args) => validate(definition, args),
    solve: async (args) => answer(args),
    attempt: cases.exhaustive ? undefined : async (args, gas) => attempt(definition, args, gas),
    hardest: async (cap) =>
      (cases.hardest?.(cap) ?? []).map((args) => answer(JSON.stringify(args))),
    generate: async (seed) => generate(seed),
    shrink: (args) =>
      interleave([
        definition.smaller?.(...args) ?? [],
        ...smallerByShape(definition.calling, args),
      ]),
  };
}

/** What the reference's work comes to in gas. */
const PRICES = { move: 2500, character: 200 };

function attempt(definition: Definition, args: JsonText, most: number) {
  const { solved, moves } = solveWithin(definition, JSON.parse(args), most / PRICES.move);
  if (!solved) return { gas: most };
  const { reached } = solved;
  const expected = JSON.stringify(solved.expected);
  const gas = PRICES.move * moves + PRICES.character * (args.length + expected.length);
  return { solved: { args, expected, work: reached ?? args.length }, gas };
}

function check(
  definition: Definition,
  args: JsonText,
  expected: JsonText,
  actual: JsonText,
): Checked {
  const isStdio = definition.calling.kind === 'stdio';
  if (
    isStdio
      ? !differenceBetween(JSON.parse(actual), JSON.parse(expected), LAYOUT_RULES)
      : actual === expected
  )
    return { kind: 'right' };
  if (!definition.check || typeOfValue(actual) === 'other') return { kind: 'wrong' };
  const parsed: [Json, Json, ...Json[]] = [
    JSON.parse(actual),
    JSON.parse(expected),
    ...JSON.parse(args),
  ];
  const why = definition.check(...parsed);
  return why === undefined ? { kind: 'right' } : { kind: 'wrong', why };
}
