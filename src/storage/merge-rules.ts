/**
 * How two records with one key become one. Each rule is commutative, associative and idempotent, so
 * devices that have met the same records agree, in whatever order and however often they met them.
 */
import canonical from 'fast-json-stable-stringify';
import { sum } from '../../judge/base/sequences.ts';
import type { Contest, Session, Settings, Study } from './records.ts';
import { datesOf } from './settings.ts';

export type Rule<T> = (a: T, b: T) => T;

/** The greater number, true over false, and otherwise a choice that every device makes alike. */
export function greatest<T>(a: T, b: T): T {
  if (typeof a === 'number' && typeof b === 'number') return a >= b ? a : b;
  return canonical(a) >= canonical(b) ? a : b;
}

/** The one with the greater rank, going by the first part that differs. */
export const ranked =
  <T>(rankOf: (record: T) => (number | string)[]): Rule<T> =>
  (a, b) => {
    const [ours, theirs] = [rankOf(a), rankOf(b)];
    const at = ours.findIndex((part, index) => part !== theirs[index]);
    return at < 0 ? greatest(a, b) : ours[at] > theirs[at] ? a : b;
  };

export const latest = <T extends { updatedAt: number }>(a: T, b: T): T =>
  ranked<T>(({ updatedAt }) => [updatedAt])(a, b);

/** A field with no rule of its own, such as one from a later version, takes the greatest value. */
export const byField =
  <T extends object>(rules: { [Field in keyof T]?: Rule<NonNullable<T[Field]>> } = {}): Rule<T> =>
  (a, b) => {
    const merged = { ...a };
    for (const field of Object.keys(b) as (keyof T)[]) {
      const [ours, theirs] = [a[field], b[field]];
      if (theirs === undefined || theirs === null) continue;
      merged[field] =
        ours === undefined || ours === null ? theirs : (rules[field] ?? greatest)(ours, theirs);
    }
    return merged;
  };

/** The events of both, in order of time. Two with one `nameOf` at one time are the same event. */
const union =
  <T>(timeOf: (event: T) => number, nameOf: (event: T) => string = () => ''): Rule<T[]> =>
  (a, b) => {
    const events = new Map<string, T>();
    for (const event of [...a, ...b]) {
      const key = `${timeOf(event)} ${nameOf(event)}`;
      events.set(key, greatest(events.get(key) ?? event, event));
    }
    return [...events.values()].sort(
      (x, y) => timeOf(x) - timeOf(y) || (nameOf(x) < nameOf(y) ? -1 : 1),
    );
  };

const timeIn = ({ spent = {} }: Study): number => sum(Object.values(spent));

/** Help that has been seen stays seen. Each tab counts its own time, and so time adds up. */
export function mergeStudies(a: Study, b: Study): Study {
  const merged = byField<Study>({ spent: byField() })(a, b);
  const ofNoTab = Math.max(a.activeMs - timeIn(a), b.activeMs - timeIn(b), 0);
  return { ...merged, activeMs: ofNoTab + timeIn(merged) };
}

/** A solve outweighs another device's word that the time ran out, and an answer outweighs a skip. */
export const mergeSessions = byField<Session>({
  stoppedAt: Math.min,
  furthest: ranked(({ passed }) => [passed]),
  stated: ranked(({ time }) => [+!!time]),
  ended: ranked(({ solved, isAbandoned, at }) => [+solved, +!isAbandoned, -at]),
});

export const mergeContests = byField<Contest>({
  stoppedAt: Math.min,
  submits: union(
    ({ sentAt }) => sentAt,
    ({ problemId }) => problemId,
  ),
  visits: union(({ at }) => at),
});

/** Each setting is that of whoever changed it last. */
export function mergeSettings(a: Settings, b: Settings): Settings {
  const [ours, theirs] = [datesOf(a), datesOf(b)];
  const merged: Record<string, unknown> = byField<Settings>()(a, b);
  for (const name of Object.keys(merged) as (keyof Settings)[]) {
    if (ours[name] !== theirs[name])
      merged[name] = ((ours[name] ?? 0) > (theirs[name] ?? 0) ? a : b)[name];
  }
  return { ...(merged as Settings), changedAt: byField<typeof ours>()(ours, theirs) };
}
