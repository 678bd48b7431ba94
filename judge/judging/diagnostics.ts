/** What the editor marks. None of the source is run. */
import type { Solution } from '../languages/language.ts';
import { compile } from '../languages/programs.ts';
import type { Host } from '../languages/runtime.ts';
import { runtimeOf } from '../languages/runtimes.ts';
import type { Calling } from '../problem/calling.ts';
import { asCompileFailure } from './judge.ts';

export interface Diagnostic {
  severity: 'error' | 'warning';
  message: string;
  line?: number;
}

/** It is the build that Run would make, so Run then finds it cached. */
export async function diagnosticsOf(
  solution: Solution,
  calling: Calling,
  host: Host,
): Promise<Diagnostic[]> {
  try {
    const program = await compile(solution, calling, host);
    if (!program.binaries) {
      // An interpreter reads the source itself, even with no gas.
      const args = calling.kind === 'stdio' ? '[""]' : '[]';
      const { ending } = await host.pool.run({ program, args, gasLimit: 0 });
      runtimeOf(program).interpret(program, ending);
    }
    return (program.warnings ?? []).map((warning) => ({ severity: 'warning', ...warning }));
  } catch (error) {
    const { message, line } = asCompileFailure(error);
    return [{ severity: 'error', message, line }];
  }
}
