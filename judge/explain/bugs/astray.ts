/** The first state that the user's search enters by an invalid move, reaches at the wrong distance, or misses. */
import type { Json } from '../../base/json.ts';
import { sum } from '../../base/sequences.ts';
import { counted } from '../../base/text.ts';
import type { Reference } from '../../problem/definition.ts';
import { explore, searchOf } from '../../problem/reference.ts';
import { pathTo, type Visit } from '../../search/space.ts';
import { drawPath, drawState } from '../trace/figure.ts';
import type { DebugSession, Finding } from './finding.ts';
import type { Trial } from './panel.ts';
import {
  matcherOf,
  type Queued,
  queueWatcher,
  reachable,
  type Reading,
  readingsOf,
} from './states.ts';

/** A reading of the user's items must hold on this much of the runs that passed. */
const EVIDENCE = { cases: 8, items: 12 };

interface Run {
  args: Json[];
  visits: Visit<Json>[];
  /** Those that any search must reach before it can answer. */
  needed: Visit<Json>[];
  queued: Queued[];
  isWhole: boolean;
}

type Matched = Run & { firsts: Map<Visit<Json>, Queued>; strays: Queued[] };

function matched(
  reference: Reference,
  run: Run,
  reading: Reading,
  length: number,
): Matched | undefined {
  const match = matcherOf(reference, run.args, run.visits, reading);
  if (!match) return undefined;
  const found: Matched = { ...run, firsts: new Map(), strays: [] };
  for (const item of run.queued.filter(({ atoms }) => atoms.length === length)) {
    const visit = match(item);
    if (!visit) found.strays.push(item);
    else if (!found.firsts.has(visit)) found.firsts.set(visit, item);
  }
  return found;
}

const missedIn = ({ needed, firsts }: Matched) =>
  needed.find((visit) => visit.parent && !firsts.has(visit));

export async function goesAstray(
  session: DebugSession,
  panel: Trial[],
): Promise<Finding | undefined> {
  const { teaching } = session.problem;
  const watch = teaching?.search && (await queueWatcher(session));
  if (!watch) return undefined;
  async function runOf(trial: Trial): Promise<Run[]> {
    const args = JSON.parse(trial.args);
    const visits = reachable(teaching!, args);
    const { goal } = explore(teaching!, args);
    return visits
      ? [
          {
            args,
            visits,
            needed: visits.filter(({ dist }) => !goal || dist < goal.dist),
            ...(await watch!(trial.args)),
          },
        ]
      : [];
  }
  const [failed] = await runOf(panel[0]);
  if (!failed) return undefined;
  const passed = (
    await Promise.all(
      panel
        .filter(({ fails }) => !fails)
        .slice(-EVIDENCE.cases)
        .map(runOf),
    )
  ).flat();

  const length = passed.flatMap(({ queued }) => queued).at(-1)?.atoms.length ?? 0;
  for (const reading of readingsOf(length)) {
    const right = passed.map((run) => matched(teaching, run, reading, length));
    const wrong = matched(teaching, failed, reading, length);
    if (!wrong || !right.every((run): run is Matched => run?.strays.length === 0)) continue;
    if (sum(right.map(({ firsts }) => firsts.size)) >= EVIDENCE.items)
      return firstDeparture(teaching, wrong, right, reading);
  }
}

const mostly = <T>(items: T[], holds: (item: T) => boolean, share: number): boolean =>
  items.filter(holds).length >= share * items.length;

/** A kind of departure is told only if the runs that passed mostly have none: it may be the program's way. */
function firstDeparture(
  reference: Reference,
  run: Matched,
  right: Matched[],
  { from, to }: Reading,
): Finding | undefined {
  const { args, strays, firsts } = run;
  const { label, move, unit, space } = searchOf(reference);
  const finding = (text: string, item: Queued | undefined, visit?: Visit<Json>): Finding => ({
    kind: 'astray',
    text,
    lines: item ? [item.line] : [],
    moment: {
      args: JSON.stringify(args),
      step: item?.step,
      scene: visit ? drawPath(reference, args, pathTo(visit)) : drawState(reference, args),
    },
  });
  if (strays.length > 0) {
    const [item] = strays;
    return finding(
      `Line ${item.line} queues \`${item.atoms.slice(from, to).join(', ').replaceAll('`', '')}\`, which cannot be reached from the start by valid moves.`,
      item,
    );
  }

  const all = right.flatMap((one) => [...one.firsts]).filter(([visit]) => visit.parent);
  const column = space(...args).extend
    ? -1
    : (all[0]?.[1].atoms ?? []).findIndex(
        (_, at) =>
          (at < from || at >= to) &&
          mostly(all, ([{ dist }, { atoms }]) => Number(atoms[at]) === dist, 0.85),
      );
  const misjudged =
    column < 0
      ? undefined
      : [...firsts].find(
          ([{ dist, parent }, { atoms }]) => parent && Number(atoms[column]) !== dist,
        );
  if (misjudged) {
    const [visit, item] = misjudged;
    return finding(
      `Line ${item.line} first queues ${label(visit.state, ...args)} with the distance ${Number(item.atoms[column])}. The shortest way there takes ${counted(visit.dist, unit)}.`,
      item,
      visit,
    );
  }

  const missed =
    run.isWhole && mostly(right, (one) => !missedIn(one), 0.6) ? missedIn(run) : undefined;
  if (!missed) return undefined;
  const [state, before] = [missed.state, missed.parent!.state];
  const text = `Your search is never seen to queue ${label(state, ...args)}, which is one move from ${label(before, ...args)}: ${move(before, state, ...args)}.`;
  return { ...finding(text, firsts.get(missed.parent!), missed), lines: [] };
}
