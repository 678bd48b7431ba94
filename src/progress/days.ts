import { addDays, differenceInCalendarDays, lightFormat } from 'date-fns';

/** A day on the user's own calendar, as `2026-03-31`. Such texts sort by date. */
export type Day = string;

export const dayOf = (at: number | Date): Day => lightFormat(at, 'yyyy-MM-dd');

/** With a time and no zone, the text is read as local. A change of clocks never skips noon. */
const noonOf = (day: Day): Date => new Date(`${day}T12:00`);

export const dayAfter = (day: Day, days: number): Day => dayOf(addDays(noonOf(day), days));

export const daysBetween = (from: Day, to: Day): number =>
  differenceInCalendarDays(noonOf(to), noonOf(from));

/** When something falls due. */
export function showDay(day: Day, today: Day): string {
  const days = daysBetween(today, day);
  if (days < 1) return 'now';
  return days === 1 ? 'tomorrow' : `in ${days} days`;
}
