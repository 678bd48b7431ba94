/** What a problem has for testing a solution further than its cases go. */
import { Refusal } from '../base/fault.ts';
import type { JsonText } from '../base/json.ts';
import { clip } from '../base/text.ts';
import type { Solution } from '../languages/language.ts';
import { has } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import type { Pool } from '../wasm/pool.ts';
import { laidOutInputs } from './layout/inputs.ts';
import type { Inputs } from './limits/inputs.ts';
import { UNREAD } from './reference.ts';
import { drawnRounds, FOR_BRUTE_FORCE, generatorRounds, type Rounds } from './rounds.ts';

export interface Workbench {
  /** These two came with the problem. The user's own drafts go before them. */
  brute?: Solution;
  generator?: Solution;
  /** Present if inputs can be made up that are sure to keep to the limits. */
  inputs?: Inputs;
  /** Otherwise, why not. */
  lack?: string;
}

/** Only a user's own problem has one. */
export type WithWorkbench = Problem & { workbench?: Workbench };

/** `isStated` says that there is a layout, or that a function has limits. */
export function inputsOrLack(
  inputs: Inputs,
  isStated: boolean,
): Pick<Workbench, 'inputs' | 'lack'> {
  if (!isStated)
    return {
      lack: `This problem has no ${inputs.calling.kind === 'stdio' ? 'layout' : 'limits'} to make inputs from.`,
    };
  const [first] = inputs.unread();
  const lack = first
    ? `Made-up inputs could break a limit that ${UNREAD[first.why]}: “${clip(first.line, 100)}”.`
    : inputs.flaw;
  return lack ? { lack } : { inputs };
}

/** The same problem, whose inputs are made from this layout. */
export function withLayout(problem: WithWorkbench, layout: string, limits: string): WithWorkbench {
  const { calling, examples } = problem.spec;
  if (calling.kind !== 'stdio') throw new Refusal('A layout is for a problem on standard input.');
  const given = examples.map(({ args }) => ({ input: args[0] as string }));
  const { inputs, lack } = inputsOrLack(laidOutInputs({ layout, limits, examples: given }), true);
  if (lack) throw new Refusal(lack);
  return { ...problem, workbench: { brute: problem.workbench?.brute, inputs } };
}

/** A catalogue's case that is longer is of no use with a brute force. */
const SHORT = 400;

/** From the user's generator, or else the problem's, or else its limits. */
export function roundsOf(
  { spec, oracle, workbench }: WithWorkbench,
  pool: Pool,
  generator = workbench?.generator,
): Rounds {
  if (generator)
    return generatorRounds(pool, 'generator', generator, spec.calling, oracle.validate);
  if (workbench?.inputs) return drawnRounds(workbench.inputs, FOR_BRUTE_FORCE);
  if (workbench || !has(oracle, 'generate', 'shrink'))
    throw new Refusal(
      workbench?.lack ? `${workbench.lack} Change that, or give a generator.` : 'Give a generator.',
    );
  return {
    kind: 'drawn',
    shrink: oracle.shrink,
    round: async (seed) =>
      [...(await oracle.generate(seed)).keys()]
        .filter((args) => args.length <= SHORT)
        .map((args) => [args, 'small']),
  };
}

/** Some of the inputs that Stress would try from this seed, from the shortest to the longest. */
export async function someInputs(rounds: Rounds, seed: number, count: number): Promise<JsonText[]> {
  const all = [...new Map(await rounds.round(seed)).keys()].sort((a, b) => a.length - b.length);
  const step = Math.max(1, all.length / count);
  return Array.from(
    { length: Math.min(count, all.length) },
    (_, at) => all[Math.floor((at + 0.5) * step)],
  );
}
