/** Runs the code that comes with a problem. It is trusted no more than a solution is. */
import { Refusal } from '../base/fault.ts';
import type { JsonText } from '../base/json.ts';
import { once } from '../base/once.ts';
import { clip, showGas } from '../base/text.ts';
import { CompileError } from '../languages/compile-error.ts';
import type { Solution } from '../languages/language.ts';
import { compile } from '../languages/programs.ts';
import type { RunEnding } from '../languages/runtime.ts';
import { runtimeOf } from '../languages/runtimes.ts';
import type { Calling, Surroundings } from '../problem/calling.ts';
import type { Program } from '../wasm/job.ts';
import type { Pool } from '../wasm/pool.ts';

const GAS_LIMIT = 3e10;

export interface Ran {
  ending: RunEnding;
  log: string;
  gas: number;
}

/** A program of the problem's. `role` is such as "checker". */
export interface Helper {
  run(args: JsonText, callLimit?: number): Promise<Ran>;
  /** What it returned. Any other ending is the problem's fault. */
  valueOf(ran: Ran, on: string): JsonText;
  fault(what: string): Refusal;
}

export function helperOf(pool: Pool, role: string, solution: Solution, calling: Calling): Helper {
  const quick = once(() => compile(solution, calling, { pool }, { isUnchecked: true }));
  const checked = once(() => compile(solution, calling, { pool }));
  async function runAs(program: Program, args: JsonText, callLimit?: number): Promise<Ran> {
    const { ending, log, gas } = await pool.run({ program, args, gasLimit: GAS_LIMIT, callLimit });
    return { ending: runtimeOf(program).interpret(program, ending), log, gas };
  }
  const fault = (what: string) =>
    new Refusal(`The ${role} ${what}\nThe ${role} is at fault, so the solution gets no verdict.`);
  const onLine = (line?: number) => (line ? ` on line ${line}` : '');
  return {
    fault,
    async run(args, callLimit) {
      try {
        const ran = await runAs(await quick(), args, callLimit);
        const { ending } = ran;
        // Only a crash is worth a build that can tell its line.
        const isUnplaced = ending.kind === 'threw' && !ending.line && ending.status === undefined;
        return isUnplaced ? await runAs(await checked(), args, callLimit) : ran;
      } catch (error) {
        throw error instanceof CompileError
          ? fault(`does not compile${onLine(error.line)}. ${error.message}`)
          : error;
      }
    },
    valueOf({ ending }, on) {
      if (ending.kind === 'returned') return ending.value;
      const given = `, given ${clip(on, 80)}`;
      if (ending.kind === 'threw')
        throw fault(`failed${onLine(ending.line)}${given}. ${ending.message}`);
      throw fault(
        ending.kind === 'out-of-gas'
          ? `used all of its ${showGas(GAS_LIMIT)} gas${given}.`
          : `ran out of memory${given}.`,
      );
    },
  };
}

export const withSurroundings = (input: string, surroundings: Surroundings): JsonText =>
  JSON.stringify([input, surroundings]);
