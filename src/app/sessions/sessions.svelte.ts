/** Reviews and interviews. The latest of each has a place in localStorage. */
import { newId } from '../../storage/database.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';
import type { Session } from '../../storage/records.ts';
import { mirror } from './mirror.svelte.ts';

const INTERVIEW = 'frontier/interview';
const REVIEW = 'frontier/review/';

/** The database hears of the time that passes only this often. */
const TIME_STEP_MS = 30_000;

const placeOf = ({ kind, problemId }: Pick<Session, 'kind' | 'problemId'>): string =>
  kind === 'interview' ? INTERVIEW : REVIEW + problemId;

const { known, learn, store, all, load } = mirror('sittings', [INTERVIEW, REVIEW]);

export { all as allSessions, load as loadSessions };

/** The one that runs in this browser, or else the latest, unless the user has left its summary. */
export function findSession(kind: Session['kind'], problemId = ''): Session | undefined {
  const place = placeOf({ kind, problemId });
  const own = known.get(readLocal<Session>(place)?.id ?? '');
  if (own && !own.ended) return own;
  const latest = all().findLast((one) => placeOf(one) === place);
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
