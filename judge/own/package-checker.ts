/** Runs a package's own checker, as the ICPC format says, or as testlib does. */
import type { JsonText } from '../base/json.ts';
import { clip } from '../base/text.ts';
import { type Case, type Checked, RIGHT } from '../problem/oracle.ts';
import type { Pool } from '../wasm/pool.ts';
import type { OwnProblem } from './format.ts';
import { helperOf, withSurroundings } from './programs.ts';

/** `flags` are those of the case's group. */
export type Check = (item: Case, actual: JsonText, flags?: string[]) => Promise<Checked>;

interface Protocol {
  /** The exit statuses by which it gives its verdict. */
  accepts: number;
  rejects: number[];
  argsOf(input: string, output: string, answer: string, flags: string[]): JsonText;
}

const ICPC: Protocol = {
  accepts: 42,
  rejects: [43],
  argsOf(input, output, answer, flags) {
    const files = { 'case.in': input, 'case.ans': answer };
    return withSurroundings(output, {
      argv: [...Object.keys(files), 'feedback/', ...flags],
      files,
    });
  },
};

/** It rejects a wrong answer, a wrong format, and an output that goes on too long or ends too soon. */
const TESTLIB: Protocol = {
  accepts: 0,
  rejects: [1, 2, 4, 8],
  argsOf(input, output, answer) {
    const files = { 'case.in': input, 'case.out': output, 'case.ans': answer };
    return withSurroundings('', { argv: Object.keys(files), files });
  },
};

/** Many packages have a testlib.h that was changed to follow the ICPC format. */
function protocolOf({ source, files = {} }: NonNullable<OwnProblem['checker']>): Protocol {
  const texts = [source, ...Object.values(files)];
  const says = (status: number) =>
    texts.some((text) => new RegExp(`\\bOK_EXIT_CODE[\\s=]+${status}\\b`).test(text));
  const isUnchanged = says(TESTLIB.accepts) && !says(ICPC.accepts);
  return isUnchanged && source.includes('registerTestlibCmd') ? TESTLIB : ICPC;
}

export function byProgram({ checker, flags: usualFlags }: OwnProblem, pool: Pool): Check {
  const calling = { kind: 'stdio', files: checker!.files } as const;
  const helper = helperOf(pool, 'problem’s checker', checker!, calling);
  const { accepts, rejects, argsOf } = protocolOf(checker!);
  return async ({ args, expected }, actual, flags = usualFlags) => {
    const ran = await helper.run(
      argsOf(JSON.parse(args)[0], JSON.parse(actual), JSON.parse(expected), flags),
    );
    const { ending } = ran;
    const status = ending.kind === 'threw' ? ending.status : ending.kind === 'returned' ? 0 : NaN;
    const said = clip(ran.log.trim(), 500);
    if (status === accepts) return RIGHT;
    if (rejects.includes(status!)) return { kind: 'wrong', why: said || undefined };
    if (ending.kind === 'threw' && said)
      ran.ending = { ...ending, message: `${ending.message}\nIt wrote: ${said}` };
    helper.valueOf(ran, `the output ${actual}`);
    throw helper.fault(`ended with status 0, where ${accepts} accepts and ${rejects[0]} rejects.`);
  };
}
