/** Why a program ran out of gas or memory, and the cure that its runs support. */
import { once } from '../../base/once.ts';
import { counted, listed } from '../../base/text.ts';
import type { Flow, Region, Routine } from '../../languages/flow.ts';
import { SITE_BITS } from '../../wasm/recording.ts';
import { type Shortfall, shortfallOf } from '../needed.ts';
import { costlyLineOf } from './costly-line.ts';
import { type DebugSession, type Finding, firstLines, showLines } from './finding.ts';
import { countsOf, holds, type HotLoop, type HotRecursion, hotSpotOf } from './hot-spot.ts';
import { recorderOf } from './observe.ts';
import { type Profile, profileOf } from './profile.ts';
import { repeatsOf, tellCalls, tellQueued } from './repeats.ts';

/** A loop or a recursion with less of the gas is not named, and a line with less is not worth curing. */
const LEAST_SHARE = { named: 0.3, cured: 0.05 };

/** A search that is started more often than this may meet each state once a start. */
const FEW_STARTS = 3;

interface Cause {
  text: string;
  lines: number[];
  /** A small edit is as likely to be the cure as another approach is. */
  mayBeSlip?: boolean;
  isHashing?: boolean;
}

export interface Slowness {
  finding?: Finding;
  mayBeSlip: boolean;
  /** Look-ups in a hash table were seen to be costly. */
  isHashing?: boolean;
  /** The lines at which an edit could save much. */
  costly: number[];
  /** What the reference solution needs for the case that failed. */
  reference: number;
  shortfall(): Promise<Shortfall | undefined>;
}

function tellShare({ failure }: DebugSession, { args, ending }: Profile, share: number): string {
  const run = args === failure.args ? 'this run' : 'a run on a shorter input';
  const percent = Math.max(1, Math.min(99, Math.round(100 * share)));
  return `In ${ending.kind === 'out-of-gas' ? 'the first part of ' : ''}${run}, about ${percent}% of the gas goes to`;
}

function adviceOnRepeats({ hasResult, changes }: Routine): string {
  const memo = hasResult
    ? 'If its result depends only on its arguments, store each result in a memo, and look there first.'
    : 'Mark the states that it has been through, or have it return its result and store that in a memo.';
  return changes && hasResult
    ? `${memo} If it also depends on \`${changes}\`, which it changes, give up each branch as soon as that cannot lead to an answer.`
    : memo;
}

async function recursion(
  session: DebugSession,
  profile: Profile,
  { routine, lines, share }: HotRecursion,
) {
  const repeats = await repeatsOf(session, profile, 'call', ({ line }) => line === routine.line);
  const named = firstLines(lines);
  const where = `${tellShare(session, profile, share)} \`${routine.name}\`, which calls itself on ${showLines(named)}.`;
  const advice = repeats
    ? `${tellCalls(repeats, routine)} ${adviceOnRepeats(routine)}`
    : 'Look for a result that it works out more than once, or a branch that it could give up sooner.';
  const text = `${where} ${advice}`;
  return {
    text,
    lines: named,
    mayBeSlip: !repeats || !routine.hasResult || !!routine.changes,
    isRepeated: !!repeats,
  };
}

/** States that are put on a queue or a stack again, by a search that holds the gas. */
async function requeuing(
  session: DebugSession,
  profile: Profile,
  { regions }: Flow,
): Promise<Cause | undefined> {
  const { hitsAt, turnsOf, regionAt } = countsOf(profile.costs, regions);
  const loopOver = (list: string, line: number) =>
    regions.find(
      (loop) => loop.kind === 'loop' && holds(loop, line) && loop.test?.names.includes(list),
    );
  const busiest = Math.max(...profile.costs.map(({ hits }) => hits));
  const repeats = await repeatsOf(
    session,
    profile,
    'queue',
    ({ isQueue, text, line }) =>
      !!(isQueue || loopOver(text, line)) && 100 * hitsAt(line) >= busiest,
  );
  if (!repeats) return undefined;
  const { text, line } = repeats.spot;
  const search = loopOver(text, line) ?? regionAt(line);
  const starts = search?.kind === 'loop' ? turnsOf(search.within) : 1;
  const isRestarted = starts > FEW_STARTS && hitsAt(line) < FEW_STARTS * starts * repeats.different;
  if (!search || !isRestarted) {
    const advice =
      'Mark each state as it is added, and add it again only if it is reached at a lower cost.';
    return { text: `${tellQueued(repeats)} ${advice}`, lines: [line], mayBeSlip: true };
  }
  const advice = `The search on line ${search.line} is started many times. Keep what one search has found for the next, or search once from all the starts.`;
  return { text: `${tellQueued(repeats)} ${advice}`, lines: [search.line, line], mayBeSlip: true };
}

const tellOuter = (outer: Region): string =>
  outer.kind === 'loop'
    ? `within the loop on line ${outer.line}`
    : `within \`${outer.name}\`, which calls itself`;

function looping(session: DebugSession, profile: Profile, hot: HotLoop): Cause {
  const { loop, turns, outer, callees, lines, share } = hot;
  const called =
    callees.length > 0 ? `, and to ${listed(callees.map(({ name }) => `\`${name}\``))}` : '';
  const count = `makes about ${counted(Number(turns.toPrecision(2)), 'turn')} there`;
  const about = outer
    ? `That loop runs ${tellOuter(outer)}, and ${count}. Look for work that it does again each time that it starts.`
    : `That loop ${count}.`;
  const text = `${tellShare(session, profile, share)} the loop on line ${loop.line}${called}. ${about}`;
  return { text, lines, mayBeSlip: !outer };
}

/** One line may ask for all the memory at next to no gas, so it is the last step that tells. */
async function lastAllocation(
  session: DebugSession,
  { args, limit, ending }: Profile,
): Promise<Cause | undefined> {
  if (session.failure.verdict !== 'memory-limit' || ending.kind !== 'out-of-memory')
    return undefined;
  const run = await recorderOf(session, session.program)!(args, { kind: 'timeline' }, limit);
  // An error that leaves a function is a step too.
  const last = run.recording?.timeline.findLast((step) => step >> SITE_BITS === 0);
  if (run.ending.kind !== 'out-of-memory' || last === undefined) return undefined;
  const { line } = run.sites[last];
  const text = `Memory runs out on line ${line}. Keep only what a later step reads, such as the last row of a table, and size it by how many items there are, not by how large they can be.`;
  return { text, lines: [line] };
}

async function causeOf(
  session: DebugSession,
  profile: Profile,
  flow: Flow,
): Promise<Cause | undefined> {
  const found = hotSpotOf(profile.costs, flow.regions);
  const hot = found && found.share >= LEAST_SHARE.named ? found : undefined;
  const recursive = hot?.kind === 'recursion' ? await recursion(session, profile, hot) : undefined;
  if (recursive?.isRepeated) return recursive;
  const costly = await costlyLineOf(session, profile, flow);
  // Taking from the front of a list is costly only once the queue is long.
  const isOfQueue = flow.operations.some(
    ({ kind, line }) => kind === 'shift' && costly?.lines.includes(line),
  );
  const piledUp =
    (!costly || isOfQueue ? await requeuing(session, profile, flow) : undefined) ??
    (recursive ? undefined : await lastAllocation(session, profile));
  if (piledUp) return piledUp;
  if (costly) {
    const { lines, share, text, isHashing } = costly;
    return {
      text: `${tellShare(session, profile, share)} ${showLines(lines)}. ${text}`,
      lines,
      isHashing,
    };
  }
  if (profile.isEarly) return undefined;
  return hot?.kind === 'loop' ? looping(session, profile, hot) : recursive;
}

export async function slownessOf(session: DebugSession): Promise<Slowness> {
  const shortfall = once(() => shortfallOf(session, session.program, session.failure));
  const profile = await profileOf(session, shortfall);
  if (!profile) return { mayBeSlip: true, costly: [], reference: 0, shortfall };
  const { args, costs, total, reference } = profile;
  const flow = session.workbench.flow();
  const cause = await causeOf(session, profile, flow);
  const heavy = costs.filter(({ gas }) => gas >= LEAST_SHARE.cured * total);
  const costly = [
    ...heavy.flatMap(({ line, lastLine }) =>
      Array.from({ length: lastLine - line + 1 }, (_, at) => line + at),
    ),
    ...flow.regions.flatMap((region) =>
      region.kind === 'routine' && heavy.some(({ line }) => holds(region, line))
        ? region.recursesAt
        : [],
    ),
    ...(cause?.lines ?? []),
  ];
  return {
    finding: cause && { kind: 'time', text: cause.text, lines: cause.lines, moment: { args } },
    mayBeSlip: !cause || !!cause.mayBeSlip,
    isHashing: cause?.isHashing,
    costly,
    reference,
    shortfall,
  };
}
