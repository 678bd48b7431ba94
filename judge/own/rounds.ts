/** Where fresh inputs come from: a generator, or a problem's limits. */
import type { JsonText } from '../base/json.ts';
import { createRandom } from '../base/random.ts';
import { times } from '../base/sequences.ts';
import type { Solution } from '../languages/language.ts';
import type { Calling } from '../problem/calling.ts';
import type { Oracle } from '../problem/oracle.ts';
import { readCases } from '../problem/typed/read-cases.ts';
import type { Pool } from '../wasm/pool.ts';
import type { Inputs } from './limits/inputs.ts';
import { helperOf, withSurroundings } from './programs.ts';

export type Validate = NonNullable<Oracle['validate']>;

/** Valid inputs, each with the name of its group. */
export type Round = [args: JsonText, group: string][];

export type Rounds = { round(seed: number): Promise<Round> } & (
  | { kind: 'drawn'; shrink: NonNullable<Oracle['shrink']> }
  /** Its inputs may have a format, so they are never cut: `smallest` has those to try in their place. */
  | { kind: 'generator'; smallest(): Promise<JsonText[]> }
);

type Sizes = Record<string, { count: number; items: number; varieties: number[] }>;

/** How many cases of each size a round has. */
export const FOR_REFERENCE: Sizes = {
  small: { count: 1500, items: 7, varieties: [1, 2, 3, 6] },
  medium: { count: 100, items: 60, varieties: [3, 20, 1e15] },
  large: { count: 4, items: 20_000, varieties: [5, 1e15] },
};
/** A secret is often one number, whose small values are only a handful of cases. */
export const FOR_INTERACTOR: Sizes = {
  ...FOR_REFERENCE,
  wide: { count: 750, items: 7, varieties: [100, 1000, 1e15] },
};
export const FOR_BRUTE_FORCE: Sizes = {
  small: { count: 400, items: 7, varieties: [1, 2, 3, 6, 20] },
  wide: { count: 60, items: 7, varieties: [100, 1000, 1e15] },
  medium: { count: 40, items: 30, varieties: [3, 20, 1e15] },
};
const FROM_GENERATOR = { small: { count: 450, sizes: 10 }, medium: { count: 50, sizes: 50 } };

/** The search for the smallest input tries this many seeds at each size. */
const SMALLEST = { sizes: 12, seeds: 60 };

export const drawnRounds = ({ sample, check, shrink }: Inputs, sizes: Sizes): Rounds => ({
  kind: 'drawn',
  shrink,
  async round(seed) {
    const random = createRandom(`own/${seed}`);
    return Object.entries(sizes).flatMap(([group, { count, items, varieties }]) =>
      times(count, (at) => sample(random, { items, variety: varieties[at % varieties.length] }))
        .filter((args) => !check(args))
        .map((args): Round[0] => [JSON.stringify(args), group]),
    );
  },
});

/** `role` says whose it is, as in "problem’s generator". */
export function generatorRounds(
  pool: Pool,
  role: string,
  program: Solution,
  calling: Calling,
  validate?: Validate,
): Rounds {
  const generator = helperOf(pool, role, program, { kind: 'stdio' });

  async function make(seed: number, size: number): Promise<JsonText> {
    const line = `${seed} ${size}`;
    const printed: string = JSON.parse(
      generator.valueOf(await generator.run(withSurroundings(`${line}\n`, { seed })), `"${line}"`),
    );
    const fault = (why: string) => generator.fault(`gave no valid input for "${line}". ${why}`);
    const [read] = printed.trim() ? readCases(calling, printed) : [];
    if (!read) throw fault('It printed nothing.');
    if (read.kind === 'refused') throw fault(read.error);
    const validity = await validate?.(read.args);
    if (validity && validity.kind !== 'fair') throw fault(validity.why);
    return JSON.stringify(read.args);
  }

  return {
    kind: 'generator',
    async round(seed) {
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
    },
    smallest: () =>
      Promise.all(
        times(SMALLEST.sizes * SMALLEST.seeds, (at) =>
          make(at, 1 + Math.floor(at / SMALLEST.seeds)),
        ),
      ),
  };
}
