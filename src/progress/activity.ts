import { type Day, dayAfter, dayOf } from './days.ts';

export function countByDay(submissions: { at: number }[]): Map<Day, number> {
  // Formatting a date is the slow part, so it is done once a day and not once a submission.
  const byMidnight = new Map<number, number>();
  for (const { at } of submissions) {
    const midnight = new Date(at).setHours(0, 0, 0, 0);
    byMidnight.set(midnight, (byMidnight.get(midnight) ?? 0) + 1);
  }
  return new Map([...byMidnight].map(([midnight, count]) => [dayOf(midnight), count]));
}

/** A streak that reached yesterday is still alive: today is not over. */
export function streakOn(today: Day, active: Map<Day, number>): number {
  let day = active.has(today) ? today : dayAfter(today, -1);
  let length = 0;
  for (; active.has(day); day = dayAfter(day, -1)) length++;
  return length;
}
