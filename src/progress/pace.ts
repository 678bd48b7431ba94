/** What a target date asks of each day. */
import { counted } from '../../judge/base/text.ts';
import { type Day, daysBetween } from './days.ts';
import { solvedOn } from './plans.ts';
import { isToDo, type Standing } from './standing.ts';

export interface Pace {
  /** So many problems in each such time. It is never more than is left. */
  count: number;
  each: 'day' | 'week';
  left: number;
  days: number;
  doneToday: number;
  leftToday: number;
}

/** Today and the target both count as days of work. Today's own solves do not lower today's number. */
export function paceOf(standings: Standing[], target: Day, today: Day): Pace {
  const doneToday = solvedOn(today, standings).length;
  const left = standings.filter(isToDo).length;
  const days = daysBetween(today, target) + 1;
  const over = (span: number) => Math.ceil((span * (left + doneToday)) / Math.max(1, days));
  const each = days >= 7 && over(7) < 7 ? 'week' : 'day';
  const count = Math.min(left, over(each === 'week' ? 7 : 1));
  return { count, each, left, days, doneToday, leftToday: Math.max(0, over(1) - doneToday) };
}

export function showPace({ count, each, left, days, doneToday }: Pace): string {
  if (left === 0) return 'Nothing is left to solve.';
  if (days < 1) return `That date has passed, with ${counted(left, 'problem')} left.`;
  return `${count} a ${each}: ${left} left in ${counted(days, 'day')}. ${doneToday} solved today.`;
}
