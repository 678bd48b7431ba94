/** Where the gas of a time-out goes, and what is done over and over. */
import type { JsonText } from '../../base/json.ts';
import { sum } from '../../base/sequences.ts';
import { counted, numeral, showGas } from '../../base/text.ts';
import { judgeCases } from '../../judging/judge.ts';
import { type DebugSession, type Finding, MOST_LINES, showLines } from './finding.ts';
import { type LineCost, lineCosts, recorderOf, watcherOf } from './observe.ts';
import { referenceGasOn } from './survey.ts';

/** Only this first part of the run is looked at. */
const GAS = 1.5e9;

const LEAST_SHARE = 0.12;
const SMALLER_BY = 8;
const WORTH_SAYING = { scanned: 100, repeats: 3, growth: 2.5 };

const STAND_IN = { tries: 4, factor: 10 };

/**
 * The first part of a run on a long input may do nothing but read it. A shorter one then stands in,
 * if the program is far costlier on it than the reference solution.
 */
async function caseToProfile(session: DebugSession): Promise<JsonText | undefined> {
  const { problem, program, failure, suite } = session;
  if (problem.spec.calling.kind !== 'stdio') return failure.args;
  const [needed] = await referenceGasOn(session, [
    { args: failure.args, expected: failure.expected },
  ]);
  if (needed < GAS / 2) return failure.args;
  const longest = suite
    .filter(({ args }) => args.length < failure.args.length / SMALLER_BY)
    .sort((a, b) => b.args.length - a.args.length)
    .slice(0, STAND_IN.tries);
  const costs = await referenceGasOn(session, longest);
  const cases = longest.map((item, at) => ({ ...item, reference: costs[at] }));
  const judged = judgeCases(session, program, cases, { gasLimit: GAS, lead: 1 });
  for await (const { args, gas, reference } of judged)
    if (gas > STAND_IN.factor * reference) return args;
}

export async function whereTimeGoes(session: DebugSession): Promise<Finding | undefined> {
  const record = recorderOf(session, session.program);
  const args = record && (await caseToProfile(session));
  if (!record || !args) return undefined;
  const [run, scans, repeats] = await Promise.all([
    record(args, { kind: 'profile' }, GAS),
    scansOf(session, args),
    repeatsOf(session, args),
  ]);
  const ran = lineCosts(run);
  const total = sum(ran.map(({ gas }) => gas));
  const costs = ran
    .filter(({ line }) => session.workbench.hasCode(line))
    .sort((a, b) => b.gas - a.gas);
  if (!costs[0]?.gas) return undefined;

  const heavy = costs.filter(
    ({ gas }, rank) =>
      rank === 0 || (rank < MOST_LINES && (gas >= LEAST_SHARE * total || costs[0].gas < total / 2)),
  );
  const [top] = heavy;
  const lines = heavy.map(({ line }) => line);
  const share = Math.min(99, Math.round((100 * sum(heavy.map(({ gas }) => gas))) / total));
  const scan = scans.find(({ line }) => top.line <= line && line <= top.lastLine);
  const which = args === session.failure.args ? 'this run' : 'a run on a shorter input';
  const sentences = [
    `In the first part of ${which}, about ${share}% of the gas goes to ${showLines(lines)}. Line ${top.line} runs ${counted(top.hits, 'time')} in that part.`,
    scan && `\`${scan.text}\` on that line is used on as many as ${numeral(scan.length)} items.`,
    await growthOf(session, args, top, record),
    repeats,
  ];
  return { kind: 'time', text: sentences.filter(Boolean).join(' '), lines, moment: { args } };
}

/** Whether one run of the line costs more on this case than on a smaller one. */
async function growthOf(
  { suite, program }: DebugSession,
  profiled: JsonText,
  top: LineCost,
  record: NonNullable<ReturnType<typeof recorderOf>>,
) {
  const work = suite.find(({ args }) => args === profiled)?.work;
  if (!work) return undefined;
  const [smaller] = suite
    .filter((one) => one.work > 0 && one.work <= work / SMALLER_BY)
    .sort((a, b) => b.work - a.work);
  const before =
    smaller &&
    lineCosts(await record(smaller.args, { kind: 'profile' }, GAS / 3)).find(
      ({ line }) => line === top.line,
    );
  if (!before?.gas || top.gas / top.hits < (WORTH_SAYING.growth * before.gas) / before.hits)
    return undefined;
  const onSmaller = `on a case ${numeral(Math.round(work / smaller.work))} times smaller`;
  // A compiled program is recorded in a slower build, whose gas is not what the user is charged.
  if (program.binaries) return `Each run of that line costs more than ${onSmaller}.`;
  const each = ({ gas, hits }: LineCost) => showGas(Math.round(gas / hits));
  return `Each run of that line costs about ${each(top)} gas, against ${each(before)} ${onSmaller}.`;
}

async function scansOf(session: DebugSession, args: JsonText) {
  const watcher = await watcherOf<number>(session, 'scan');
  const { told = [] } = (await watcher?.run(args, GAS)) ?? {};
  const scans = told.map(({ spot, data }) => ({ ...watcher!.spots[spot], length: data }));
  return scans
    .filter(({ length }) => length >= WORTH_SAYING.scanned)
    .sort((a, b) => b.length - a.length);
}

async function repeatsOf(session: DebugSession, args: JsonText): Promise<string | undefined> {
  for (const kind of ['call', 'queue'] as const) {
    const watcher = await watcherOf<string[]>(session, kind);
    const { told = [] } = (await watcher?.run(args, GAS / 2)) ?? {};
    for (const [id, { line, text }] of watcher?.spots.entries() ?? []) {
      // Long or opaque values are not told in full, so those that look equal may not be.
      const items = told.filter(({ spot }) => spot === id).map(({ data }) => data);
      if (items.length < 500 || items.some((atoms) => atoms.includes('?') || atoms.length >= 40))
        continue;
      const [whole, part] = [0, 1].map(
        (cut) =>
          new Set(items.map((atoms) => JSON.stringify(atoms.slice(0, atoms.length - cut)))).size,
      );
      const isWhole = items.length >= WORTH_SAYING.repeats * whole;
      if (
        !isWhole &&
        (kind === 'call' || items[0].length < 2 || items.length < 5 * WORTH_SAYING.repeats * part)
      )
        continue;
      const different = `only ${numeral(isWhole ? whole : part)}`;
      if (kind === 'call')
        return `The first ${counted(items.length, 'call')} of \`${text}\` have ${different} different sets of arguments, so the same calls are made again and again.`;
      return `Of the first ${counted(items.length, 'item')} that line ${line} adds to \`${text}\`, ${different} are different${isWhole ? '' : ', if the last value of each is ignored'}.`;
    }
  }
}
