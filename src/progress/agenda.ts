/** A day's work: what is due, what is begun, and the plan's share. No problem stands in it twice. */
import type { Day } from './days.ts';
import { paceOf } from './pace.ts';
import { dueOn, solvedOn } from './plans.ts';
import { isToDo, type Standing } from './standing.ts';

/** How much of a plan is offered when no date sets the pace. */
const UNPACED_SHARE = 3;

/**
 * `planned` is in the plan's order. `draftedAt` says when each problem's code was last typed. `queued`
 * has the ids that contests left to upsolve.
 */
export function agendaOf(
  standings: Standing[],
  planned: Standing[],
  target: Day | undefined,
  draftedAt: Map<string, number>,
  today: Day,
  queued: string[] = [],
) {
  const pace = target ? paceOf(planned, target, today) : undefined;
  const toDo = planned.filter(isToDo);
  const share = toDo.slice(0, pace && pace.days > 0 ? pace.leftToday : UNPACED_SHARE);
  const due = dueOn(today, standings);
  const upsolve = queued
    .flatMap((id) => standings.find((one) => one.id === id) ?? [])
    .filter((one) => !one.isSkipped && !due.includes(one) && !share.includes(one));
  const touchedAt = ({ id, lastAt }: Standing) => Math.max(lastAt, draftedAt.get(id) ?? 0);
  const begun = standings
    .filter(
      (one) => isToDo(one) && touchedAt(one) > 0 && !share.includes(one) && !upsolve.includes(one),
    )
    .sort((a, b) => touchedAt(b) - touchedAt(a));
  return {
    due,
    upsolve,
    begun,
    share,
    done: solvedOn(today, planned),
    /** For whoever has done the share, and wants more. */
    extra: share.length === 0 ? toDo.at(0) : undefined,
    pace,
  };
}
