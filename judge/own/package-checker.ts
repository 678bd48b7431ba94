/** Runs a package's own checker, as the ICPC format says. */
import type { JsonText } from '../base/json.ts';
import { clip } from '../base/text.ts';
import { type Case, type Checked, RIGHT } from '../problem/oracle.ts';
import type { Pool } from '../wasm/pool.ts';
import type { OwnProblem } from './format.ts';
import { helperOf, withSurroundings } from './programs.ts';

/** `flags` are those of the case's group. */
export type Check = (item: Case, actual: JsonText, flags?: string[]) => Promise<Checked>;

/** The exit statuses by which it gives its verdict. */
const [ACCEPTS, REJECTS] = [42, 43];

export function byProgram({ checker, flags: usualFlags }: OwnProblem, pool: Pool): Check {
  const helper = helperOf(pool, 'problem’s checker', checker!, { kind: 'stdio' });
  return async ({ args, expected }, actual, flags = usualFlags) => {
    const texts = { 'case.in': JSON.parse(args)[0], 'case.ans': JSON.parse(expected) };
    const ran = await helper.run(
      withSurroundings(JSON.parse(actual), {
        argv: [...Object.keys(texts), 'feedback/', ...flags],
        files: { ...checker!.files, ...texts },
      }),
    );
    const status = ran.ending.kind === 'threw' ? ran.ending.status : undefined;
    if (status === ACCEPTS) return RIGHT;
    if (status === REJECTS) return { kind: 'wrong', why: clip(ran.log.trim(), 500) || undefined };
    helper.valueOf(ran, `the output ${actual}`);
    throw helper.fault(`ended with status 0, where ${ACCEPTS} accepts and ${REJECTS} rejects.`);
  };
}
