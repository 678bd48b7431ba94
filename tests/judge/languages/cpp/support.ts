import { compile } from '../../../../judge/languages/programs.ts';
import { openPool } from '../../../support/judging.ts';

export const pool = openPool();

export const build = (source, options?) =>
  compile({ source, language: 'cpp' }, { kind: 'stdio' }, { pool }, options);

/** Runs a whole program, with the checks that an example gets. */
export async function runWhole(source, input = '', gasLimit = 1e9, options?) {
  const program = await build(source, options);
  const outcome = await pool.run({
    program,
    args: JSON.stringify([input]),
    gasLimit,
    isSuspect: true,
  });
  const { kind, value } = outcome.ending;
  return { ...outcome, printed: kind === 'returned' ? JSON.parse(value) : undefined };
}
