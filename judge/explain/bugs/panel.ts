/** A few cheap cases, on which thousands of edited programs can be tried. */
import { spread } from '../../judging/spread.ts';
import type { CaseResult, FailedCase } from '../../judging/verdict.ts';
import type { Case } from '../../problem/oracle.ts';
import { TOP_LEVEL } from '../../wasm/recording.ts';
import type { DebugSession } from './finding.ts';
import { lineCosts, recorderOf } from './observe.ts';
import { isAboutCost, referenceGasOn, type Survey } from './survey.ts';

export interface Trial extends Case {
  callLimit: number;
  /** The user's own program fails it. */
  fails: boolean;
  /** It refuted an edit. The user's own program was not tried on it. */
  isAdded?: boolean;
  /** How many edited programs it has turned away. */
  kills: number;
}

export const SIZE = { failing: 16, passing: 20 };

/** A case's limit, in terms of what the user's program and the reference one spend on it. */
const ROOM = { users: 3, reference: 10, spare: 3e5, withoutReference: 2e7 };

/** The cheapest few, and then a spread of the cheaper half. */
export function pick<T extends Case & { gas: number }>(cases: T[], size: number): T[] {
  const byCost = cases.toSorted(
    (a, b) => a.gas + 2000 * a.args.length - b.gas - 2000 * b.args.length,
  );
  const rest = byCost.slice(2, Math.max(size, byCost.length * 0.6));
  return [...byCost.slice(0, 2), ...spread(rest).reverse()].slice(0, size);
}

/** The failing cases come first. */
export async function panelOf(
  session: DebugSession,
  { failing, passing }: Survey,
  known: FailedCase[],
): Promise<Trial[]> {
  const failed = pick(
    [...new Map([...known, ...failing].map((one) => [one.args, one])).values()],
    SIZE.failing,
  );
  return trialsOf(session, [...failed, ...pick(passing, SIZE.passing)]);
}

export async function trialsOf(session: DebugSession, cases: CaseResult[]): Promise<Trial[]> {
  const reference = await referenceGasOn(session, cases);
  return cases.map(({ args, expected, verdict, gas }, at) => ({
    args,
    expected,
    callLimit:
      (verdict === 'time-limit' ? 0 : ROOM.users * gas) +
      (ROOM.reference * reference[at] || ROOM.withoutReference) +
      ROOM.spare,
    fails: verdict !== 'accepted',
    kills: 0,
  }));
}

export interface Sizes {
  failing: number;
  passing: number;
}

export function sizesOf(panel: Trial[]): Sizes {
  const failing = panel.filter(({ fails }) => fails).length;
  return { failing, passing: panel.length - failing };
}

export interface Coverage {
  /** For each line with a step, in how many failing and passing cases it was seen to run. */
  lines: Map<number, Sizes>;
  /** Every passing case was followed to its end. */
  isWhole: boolean;
}

/** Recording takes many times the gas of running. */
const RECORDING_FACTOR = 10;

export async function coverageOf(session: DebugSession, panel: Trial[]): Promise<Coverage> {
  const lines: Coverage['lines'] = new Map();
  const record = recorderOf(session, session.program);
  if (!record) return { lines, isWhole: false };
  const runs = await Promise.all(
    panel.map(async ({ args, callLimit }, at) => {
      const run = await record(
        args,
        { kind: 'profile' },
        Math.min(1e8, RECORDING_FACTOR * callLimit),
      );
      // Each run may bring its own copy of the sites.
      return {
        ran: lineCosts(run),
        ending: run.ending,
        sites: at === 0 && run.loaded ? run.sites : [],
      };
    }),
  );
  // Top-level code runs before the call, and so outside the recording.
  for (const { line, within } of runs[0].sites.filter(({ isEnd }) => !isEnd)) {
    if (within !== TOP_LEVEL || session.program.calling.kind === 'stdio')
      lines.set(line, { failing: 0, passing: 0 });
  }
  runs.forEach(({ ran }, at) => {
    for (const { line } of ran)
      if (lines.has(line)) lines.get(line)![panel[at].fails ? 'failing' : 'passing']++;
  });
  // A wrong answer may come from below a costly start, which is as far as any recording got.
  const isCutOff = runs.every(({ ending }, at) => !panel[at].fails || ending.kind === 'out-of-gas');
  if (isCutOff && !isAboutCost(session.failure))
    for (const [line, { failing }] of lines) if (failing === 0) lines.delete(line);
  const isWhole = runs.every(({ ending }, at) => panel[at].fails || ending.kind === 'returned');
  return { lines, isWhole };
}
