/**
 * Reviews and interviews. The database has them all. The latest in each place is in localStorage too,
 * which is synchronous, and so has even a change that was made as the page closed.
 */
import { SvelteMap } from 'svelte/reactivity';
import { db, newId } from '../../storage/database.ts';
import { keep } from '../../storage/keep.ts';
import { localKeys, readLocal, writeLocal } from '../../storage/local.ts';
import { mergeSessions } from '../../storage/merge-rules.ts';
import type { Session } from '../../storage/records.ts';
import { follow } from '../state/live.svelte.ts';
import { write } from '../state/storage-health.svelte.ts';

const INTERVIEW = 'frontier/interview';
const REVIEW = 'frontier/review/';

/** The database hears of the time that passes only this often. */
const TIME_STEP_MS = 30_000;

const placeOf = ({ kind, problemId }: Pick<Session, 'kind' | 'problemId'>): string =>
  kind === 'interview' ? INTERVIEW : REVIEW + problemId;

/** One object for each session, whoever asks, so that no stale copy is ever written back. */
const known = new SvelteMap<string, Session>();

function learn(other: Session): Session {
  const ours = known.get(other.id);
  if (ours) return Object.assign(ours, mergeSessions($state.snapshot(ours), other));
  const session = $state(other);
  known.set(other.id, session);
  return session;
}

function store(session: Session): void {
  write(`sitting/${session.id}`, () => keep('sittings', [$state.snapshot(session)]));
}

function recover(): void {
  for (const key of [INTERVIEW, ...localKeys(REVIEW)]) {
    const copy = readLocal<Session>(key);
    if (copy) store(learn(copy));
  }
}

recover();

addEventListener('storage', ({ key }) => {
  const copy = (key === INTERVIEW || key?.startsWith(REVIEW)) && readLocal<Session>(key);
  if (copy) learn(copy);
});

const heard = follow(
  () => db.sittings.toArray(),
  (all) => all.forEach(learn),
);

/** Settles once all are known, or the database has failed. */
export const loadSessions = (): Promise<void> => heard.then(recover);

/** The one that runs in this browser, or else the latest, unless the user has left its summary. */
export function findSession(kind: Session['kind'], problemId = ''): Session | undefined {
  const place = placeOf({ kind, problemId });
  const own = known.get(readLocal<Session>(place)?.id ?? '');
  if (own && !own.ended) return own;
  const latest = [...known.values()]
    .filter((one) => placeOf(one) === place)
    .sort((a, b) => a.startedAt - b.startedAt)
    .at(-1);
  return latest?.closed ? undefined : latest;
}

export function updateSession(session: Session, changes: Partial<Session>): void {
  const { activeMs = session.activeMs, ...others } = changes;
  const isWorthStoring =
    Object.keys(others).length > 0 ||
    Math.floor(activeMs / TIME_STEP_MS) > Math.floor(session.activeMs / TIME_STEP_MS);
  Object.assign(session, changes);
  const copy = readLocal<Session>(placeOf(session));
  if (!session.ended || copy?.id === session.id) writeLocal(placeOf(session), session);
  if (isWorthStoring) store(session);
}

/** One that is running goes on instead. */
export function startSession(kind: Session['kind'], problemId: string, minutes?: number): Session {
  const earlier = findSession(kind, problemId);
  if (earlier && !earlier.ended) return earlier;
  const startedAt = Date.now();
  const deadline = minutes && startedAt + minutes * 60_000;
  const effort = { failures: 0, hintsSeen: 0, editorialSeen: false, activeMs: 0 };
  const session = learn({ id: newId(), kind, problemId, startedAt, deadline, ...effort });
  updateSession(session, effort);
  return session;
}
