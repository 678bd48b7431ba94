/** Checks, makes up and reduces the inputs of a problem on standard input, by its layout and limits. */
import { Refusal } from '../../base/fault.ts';
import { createRandom } from '../../base/random.ts';
import { times } from '../../base/sequences.ts';
import { clip, numeral } from '../../base/text.ts';
import type { Part, Token, Values } from '../../problem/layout/layout.ts';
import { printInput } from '../../problem/layout/print.ts';
import { readInput } from '../../problem/layout/read.ts';
import type { Inputs, LargestInput, Unread } from '../limits/inputs.ts';
import { complaintOn } from './check.ts';
import { readConditions } from './conditions.ts';
import { sizeOf } from './history.ts';
import { type Plan, planOf } from './plan.ts';
import { sampleInput } from './sample.ts';
import { smallerTexts } from './shrink.ts';
import { asNotation, slotsOf } from './slots.ts';
import {
  type Largest,
  largestKindsOf,
  largestStyle,
  resizedStyle,
  sizeNamesOf,
  smallStyle,
} from './styles.ts';

export interface LaidOut {
  layout: string;
  limits: string;
  examples: { input: string }[];
}

const TRIAL = { count: 20, needed: 3, scale: { items: 7, variety: 3 } };

const TITLES: Record<Largest, string> = {
  random: 'Random values',
  extreme: 'Extreme values',
  'many tests': 'Many tests',
};

const linesIn = (text: string): string[] =>
  text.split(/[\r\n]+/).flatMap((line) => line.trim().replace(/\s+/g, ' ') || []);

/** A program may read by line, so made-up inputs must break their lines where the real ones do. */
function misfitOf(plan: Plan, input: string): string | undefined {
  const complaint = complaintOn(plan, input);
  if (complaint) return complaint;
  const [given, printed] = [input, printInput(plan.layout, readInput(plan.layout, input))].map(
    linesIn,
  );
  const at = given.findIndex((line, index) => line !== printed[index]);
  if (at >= 0)
    return `It has the line “${clip(given[at], 40)}” where the layout would have “${clip(printed[at] ?? '', 40)}”.`;
}

/** Throws a `Refusal` unless the examples keep to the plan, and made-up inputs do too. */
function prove(plan: Plan, examples: LaidOut['examples']): void {
  for (const [at, { input }] of examples.entries()) {
    const misfit = misfitOf(plan, input);
    if (misfit) throw new Refusal(`Example ${at + 1} does not fit the layout. ${misfit}`);
  }
  const random = createRandom('layout');
  const complaints = times(TRIAL.count, () =>
    complaintOn(
      plan,
      printInput(plan.layout, sampleInput(plan, random, smallStyle(plan, random, TRIAL.scale))),
    ),
  ).filter(Boolean);
  if (TRIAL.count - complaints.length < TRIAL.needed)
    throw new Refusal(
      `Random inputs seldom keep to the limits. Of one that was tried: ${complaints[0]}`,
    );
}

/** Such as `n = 100` and `|s| = 5`. Of rows, the first stands for all. */
function sizesIn(names: Set<string>, parts: Part[], values: Values): string[] {
  return parts.flatMap((part) => {
    const value = 'name' in part ? values[part.name] : undefined;
    if (part.kind === 'rows')
      return (value as Values[]).slice(0, 1).flatMap((row) => sizesIn(names, part.parts, row));
    if (part.kind !== 'one' || (names.size > 0 && !names.has(part.name))) return [];
    const name = typeof value === 'string' ? `|${part.name}|` : part.name;
    const size = sizeOf(value as Token);
    return `${name} = ${typeof size === 'bigint' ? size.toLocaleString('en') : numeral(size)}`;
  });
}

function* largestOf(plan: Plan): Generator<LargestInput> {
  for (const kind of largestKindsOf(plan)) {
    const random = createRandom(`largest/${kind}`);
    const values = sampleInput(plan, random, largestStyle(plan, random, kind));
    yield {
      title: TITLES[kind],
      sizes: sizesIn(sizeNamesOf(plan), plan.layout.parts, values),
      args: [printInput(plan.layout, values)],
    };
  }
}

/** What is wrong with the layout is its `flaw`, and is not thrown: the problem can be solved without one. */
export function laidOutInputs({ layout, limits, examples }: LaidOut): Inputs {
  let unread: Unread[] = [];
  let [plan, flaw]: [Plan?, string?] = [];
  try {
    const notation = asNotation(layout);
    const slots = slotsOf(notation);
    const lines = readConditions(limits, slots);
    unread = lines.flatMap(({ text, conditions }) =>
      conditions ? [] : { line: text, why: 'not-understood' },
    );
    const planned = planOf(notation, slots, lines);
    prove(planned, examples);
    plan = planned;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    flaw = error.message;
  }
  const check: Inputs['check'] = ([input]) => plan && complaintOn(plan, input as string);
  return {
    calling: { kind: 'stdio' },
    layout: plan?.layout,
    flaw,
    check,
    unread: () => unread,
    sample: (random, scale) => [
      printInput(plan!.layout, sampleInput(plan!, random, smallStyle(plan!, random, scale))),
    ],
    largest: () => largestOf(plan!),
    resized: (resize, random) => [
      printInput(plan!.layout, sampleInput(plan!, random, resizedStyle(plan!, random, resize))),
    ],
    *shrink(args) {
      if (!check(args)) for (const text of smallerTexts(plan!, args[0] as string)) yield [text];
    },
  };
}
