import { addDays, differenceInCalendarDays, lightFormat, parseISO } from 'date-fns';

/** A day on the user's own calendar, as `2026-03-31`. Such texts sort by date. */
export type Day = string;

export const dayOf = (at: number | Date): Day => lightFormat(at, 'yyyy-MM-dd');

export const dayAfter = (day: Day, days: number): Day => dayOf(addDays(parseISO(day), days));

export const daysBetween = (from: Day, to: Day): number =>
  differenceInCalendarDays(parseISO(to), parseISO(from));

/** When something falls due. */
export function showDay(day: Day, today: Day): string {
  const days = daysBetween(today, day);
  if (days < 1) return 'now';
  return days === 1 ? 'tomorrow' : `in ${days} days`;
}
