/** The first reviews of problems that were solved elsewhere. */
import { times } from '../../judge/base/sequences.ts';
import type { MarkChange } from '../storage/marks.ts';
import type { Mark } from '../storage/records.ts';
import { type Day, dayAfter } from './days.ts';
import { isSolved, type Standing } from './standing.ts';

/** The reviews are spread over at least these days, and over more where a day would get too many. */
const SPAN = 21;
const MOST_A_DAY = 3;

/**
 * `count` days from tomorrow on, in order. Each goes to a day with the fewest reviews, counting those
 * that are `taken`, and they lie evenly among such days.
 */
export function spread(count: number, taken: Day[], today: Day): Day[] {
  const days: { day: Day; load: number }[] = [];
  for (let room = 0; days.length < SPAN || room < count;) {
    const day = dayAfter(today, days.length + 1);
    const load = taken.filter((one) => one === day).length;
    days.push({ day, load });
    room += Math.max(0, MOST_A_DAY - load);
  }
  const given: Day[] = [];
  for (let level = 0; given.length < count; level++) {
    const open = days.filter(({ load }) => load <= level);
    const share = Math.min(open.length, count - given.length);
    given.push(...times(share, (at) => open[Math.floor(((at + 0.5) * open.length) / share)].day));
  }
  return given.sort();
}

/** The marks for those of `ids` that are not solved yet. Tracks take turns, so that a day's reviews differ. */
export function markElsewhere(
  ids: string[],
  standings: Standing[],
  today: Day,
  importedAt?: number,
): MarkChange[] {
  const fresh = standings.filter((one) => ids.includes(one.id) && !isSolved(one));
  const turnOf = (one: Standing) => fresh.filter(({ track }) => track === one.track).indexOf(one);
  const days = spread(
    fresh.length,
    standings.flatMap(({ due }) => due ?? []),
    today,
  );
  return fresh
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .map(({ id }, at) => ({
      set: 'elsewhere',
      problemId: id,
      isIn: true,
      due: days[at],
      ...(importedAt && { importedAt }),
    }));
}

/** What is left of each import, the latest first. */
export function importsIn(marks: Mark[]): { at: number; marks: Mark[] }[] {
  const moments = new Set(marks.flatMap(({ importedAt }) => importedAt ?? []));
  return [...moments]
    .sort((a, b) => b - a)
    .map((at) => ({ at, marks: marks.filter(({ importedAt }) => importedAt === at) }));
}
