/** A line that is costly each time that it runs, and what to do about it. */
import maxBy from 'lodash/maxBy.js';
import { sum } from '../../base/sequences.ts';
import { counted, numeral, showGas } from '../../base/text.ts';
import { type Flow, type Operation, PASS_KINDS, type PassKind } from '../../languages/flow.ts';
import { type DebugSession, firstLines, showLines } from './finding.ts';
import { holds } from './hot-spot.ts';
import { type LineCost, watcherOf } from './observe.ts';
import type { Profile } from './profile.ts';

const LEAST_SHARE = 0.3;

/** The gas of one run that is too much for a line: with a pass over a list, with a look-up, and with neither. */
const COSTLY = { pass: 3000, key: 20_000, other: 50_000 };

const LONG_LIST = 50;
const OFTEN = 10;

const ADVICE: Record<PassKind, string> = {
  search: 'A set finds an item in one step, and a map gives its place or its count.',
  sort: 'Sort once, before the work is repeated. If items come and go, keep them in a heap.',
  fold: 'Keep a running value, or prefix sums, instead of working it out anew each time.',
  shift:
    'That moves every item behind the place. Work at the end of the list, move an index instead, or use a deque.',
  copy: 'Pass indices, or change one list in place, instead of making a copy each time.',
};

const ON_COLLISIONS =
  'which is slow when its keys are very long, or collide. Tests can hold numbers that were chosen to collide: sort them instead, or change each key in a way that a test cannot foresee.';

export interface CostlyLine {
  lines: number[];
  share: number;
  /** What follows the sentence that gives the share. */
  text: string;
  /** Its cost is in a hash table. */
  isHashing?: boolean;
}

function logging(
  { problem }: DebugSession,
  { costs, total }: Profile,
  { operations }: Flow,
): CostlyLine | undefined {
  const logs = costs
    .filter((cost) => operations.some(({ kind, line }) => kind === 'log' && line === cost.line))
    .filter(({ gas, hits }) => hits >= OFTEN && gas > total / 20)
    .sort((a, b) => b.gas - a.gas)
    .slice(0, 3);
  const share = sum(logs.map(({ gas }) => gas)) / total;
  if (share < LEAST_SHARE) return undefined;
  const advice =
    problem.spec.calling.kind === 'stdio'
      ? 'Remove what is not the answer, and gather the answer to print it at once.'
      : 'Printing costs gas, so remove it before you submit.';
  const lines = firstLines(logs.map(({ line }) => line));
  const text = `The program prints ${counted(logs[0].hits, 'time')} on ${showLines([lines[0]])}. ${advice}`;
  return { lines, share, text };
}

/** The likeliest of a line's passes that is seen to go through a long list. */
async function longPass(session: DebugSession, { args, limit }: Profile, passes: Operation[]) {
  const watcher = passes.length > 0 ? await watcherOf<number>(session, 'scan') : undefined;
  const { told = [] } = (await watcher?.run(args, limit)) ?? {};
  const lengthOf = ({ line, text }: Operation) =>
    told.findLast(
      ({ spot }) => watcher!.spots[spot].line === line && watcher!.spots[spot].text === text,
    )?.data ?? 0;
  return PASS_KINDS.flatMap((kind) =>
    passes
      .filter((pass) => pass.kind === kind)
      .map((pass) => ({ ...pass, kind, length: lengthOf(pass) })),
  ).find(({ length }) => length >= LONG_LIST);
}

async function adviceOn(
  session: DebugSession,
  profile: Profile,
  flow: Flow,
  top: LineCost,
  runs: number,
): Promise<Pick<CostlyLine, 'text' | 'isHashing'> | undefined> {
  const here = flow.operations.filter(({ line }) => holds(top, line));
  const passes = here.filter(({ kind }) => PASS_KINDS.some((one) => one === kind));
  // On a line that runs once, only a pass within another is repeated.
  const pass = await longPass(
    session,
    profile,
    runs < OFTEN ? passes.slice(1).filter(() => top.hits >= OFTEN) : passes,
  );
  if (pass) {
    const seen = `\`${pass.text}\` on that line is used on as many as ${numeral(pass.length)} items.`;
    return { text: `${seen} ${ADVICE[pass.kind]}` };
  }

  const each = top.gas / runs;
  // A compiled program is recorded in a slower build, whose gas is not what the user is charged.
  const cost =
    runs > 1 && !session.program.binaries
      ? `Each run costs about ${showGas(Math.round(each))} gas.`
      : '';
  const table = here.find(({ kind }) =>
    runs < OFTEN ? kind === 'table' : kind === 'key' && passes.length === 0,
  );
  if (table && each >= COSTLY.key) {
    const text = `${cost} It uses the hash table \`${table.text}\`, ${ON_COLLISIONS}`.trim();
    return { text, isHashing: true };
  }
  const mayBeSetUp = runs < OFTEN && (profile.isEarly || top.hits >= OFTEN);
  return each >= COSTLY.other && !mayBeSetUp ? { text: cost } : undefined;
}

/** Nothing where the gas goes to cheap lines that run often. */
export async function costlyLineOf(
  session: DebugSession,
  profile: Profile,
  flow: Flow,
): Promise<CostlyLine | undefined> {
  const logged = logging(session, profile, flow);
  const top = maxBy(profile.costs, ({ gas }) => gas);
  if (logged || !top) return logged;
  const isHead = flow.regions.some(({ kind, line }) => kind === 'loop' && line === top.line);
  const [runs, share] = [isHead ? top.hits : profile.runsOf(top.line), top.gas / profile.total];
  if (share < LEAST_SHARE || top.gas < COSTLY.pass * runs) return undefined;
  // Reading a long input is costly too.
  if (runs < OFTEN && top.gas < 3 * profile.reference) return undefined;
  const advice = await adviceOn(session, profile, flow, top, runs);
  if (!advice) return undefined;
  const text =
    `It runs ${runs === 1 ? 'once' : counted(runs, 'time')} there. ${advice.text}`.trim();
  return { ...advice, lines: [top.line], share, text };
}
