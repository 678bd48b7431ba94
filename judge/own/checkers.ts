import { Refusal } from '../base/fault.ts';
import { type Json, type JsonText, showValue, typeOfValue } from '../base/json.ts';
import { clip } from '../base/text.ts';
import { type Calling, functionCall } from '../problem/calling.ts';
import { differenceBetween, readFlags, tellDifference } from '../problem/compare-output.ts';
import type { Case, Checked } from '../problem/oracle.ts';
import { anything } from '../problem/shapes/shape.ts';
import type { Pool } from '../wasm/pool.ts';
import type { OwnProblem } from './format.ts';
import { helperOf, withSurroundings } from './programs.ts';

type Check = (item: Case, actual: JsonText, flags: string[]) => Promise<Checked>;

const RIGHT = { kind: 'right' } as const;

/** The exit statuses by which a package's checker gives its verdict. */
const [ACCEPTS, REJECTS] = [42, 43];

const TOLERANCE = 1e-5;

export const CHECKER_CALLING = functionCall(
  'check',
  { input: anything(), output: anything(), answer: anything() },
  anything(),
);

export function checkerOf(problem: OwnProblem, calling: Calling, pool: Pool): Check {
  const { checker, obstacle, isAnyOrder } = problem;
  if (checker?.isProgram) return byProgram(problem, pool);
  if (checker) return byFunction(problem, calling, pool);
  if (calling.kind !== 'stdio')
    return async ({ expected }, actual) => {
      if (isAlike(actual, expected, isAnyOrder ? 1 : 0)) return RIGHT;
      if (obstacle)
        throw new Refusal(
          `You returned ${clip(showValue(actual), 60)}. That may be right too. ${obstacle.text}`,
        );
      const why =
        'Only the order within its items differs. If that is allowed, give the problem a checker.';
      return isAnyOrder && isAlike(actual, expected, 2)
        ? { kind: 'wrong', why }
        : { kind: 'wrong' };
    };
  return async ({ expected }, actual, flags) => {
    const [output, answer]: string[] = [JSON.parse(actual), JSON.parse(expected)];
    // A checker that cannot run has flags of its own, and may mind what the default one does not.
    const difference = differenceBetween(
      output,
      answer,
      readFlags(obstacle ? ['case_sensitive'] : flags),
    );
    if (!difference) return RIGHT;
    const why = tellDifference(output, answer, difference);
    if (obstacle) throw new Refusal(`${why} That may be right too. ${obstacle.text}`);
    return { kind: 'wrong', why };
  };
}

/** Order does not count in the outermost `unordered` levels of a list. */
function isAlike(actual: JsonText, expected: JsonText, unordered: number): boolean {
  if (actual === expected) return true;
  const sorted = (value: Json, levels = unordered): Json =>
    Array.isArray(value) && levels > 0
      ? value
          .map((item) => JSON.stringify(sorted(item, levels - 1)))
          .sort()
          .map((text) => JSON.parse(text))
      : value;
  const isClose = (a: Json, b: Json): boolean => {
    if (Array.isArray(a) && Array.isArray(b))
      return a.length === b.length && a.every((item, at) => isClose(item, b[at]));
    const areFractions =
      typeof a === 'number' &&
      typeof b === 'number' &&
      !(Number.isInteger(a) && Number.isInteger(b));
    return areFractions ? Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(b)) : a === b;
  };
  return isClose(sorted(JSON.parse(actual)), sorted(JSON.parse(expected)));
}

function byFunction({ checker }: OwnProblem, calling: Calling, pool: Pool): Check {
  const helper = helperOf(pool, 'problem’s checker', checker!, CHECKER_CALLING);
  return async ({ args, expected }, actual) => {
    if (typeOfValue(actual) === 'other') return { kind: 'wrong' };
    // It is promised an output of the answer's type, so that a stray value cannot crash it.
    if (typeOfValue(actual) !== typeOfValue(expected) && expected !== 'null')
      return { kind: 'wrong' };
    const input = calling.kind === 'stdio' ? args.slice(1, -1) : args;
    const said = JSON.parse(
      helper.valueOf(await helper.run(`[${input},${actual},${expected}]`), `the output ${actual}`),
    );
    if (said === true) return RIGHT;
    if (said === false || typeof said === 'string')
      return { kind: 'wrong', why: said ? clip(said, 500) : undefined };
    throw helper.fault('must return true, false, or a sentence that says what is wrong.');
  };
}

function byProgram({ checker }: OwnProblem, pool: Pool): Check {
  const helper = helperOf(pool, 'problem’s checker', checker!, { kind: 'stdio' });
  return async ({ args, expected }, actual, flags) => {
    const files = { 'case.in': JSON.parse(args)[0], 'case.ans': JSON.parse(expected) };
    const ran = await helper.run(
      withSurroundings(JSON.parse(actual), {
        argv: [...Object.keys(files), 'feedback/', ...flags],
        files,
      }),
    );
    const status = ran.ending.kind === 'threw' ? ran.ending.status : undefined;
    if (status === ACCEPTS) return RIGHT;
    if (status === REJECTS) return { kind: 'wrong', why: clip(ran.log.trim(), 500) || undefined };
    helper.valueOf(ran, `the output ${actual}`);
    throw helper.fault(`ended with status 0, where ${ACCEPTS} accepts and ${REJECTS} rejects.`);
  };
}
