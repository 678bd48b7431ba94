/**
 * Reviews and interviews. The database has them all. The latest in each place is in localStorage too,
 * which is synchronous, and so has even a change that was made as the page closed.
 */
import { SvelteMap } from 'svelte/reactivity';
import { db, newId } from '../../storage/database.ts';
import { keep } from '../../storage/keep.ts';
import { localKeys, readLocal, writeLocal } from '../../storage/local.ts';
import { mergeSittings } from '../../storage/merge-rules.ts';
import type { Sitting } from '../../storage/records.ts';
import { follow } from '../state/live.svelte.ts';
import { write } from '../state/storage-health.svelte.ts';

const INTERVIEW = 'frontier/interview';
const REVIEW = 'frontier/review/';

/** The database hears of the time that passes only this often. */
const TIME_STEP_MS = 30_000;

const placeOf = ({ kind, problemId }: Pick<Sitting, 'kind' | 'problemId'>): string =>
  kind === 'interview' ? INTERVIEW : REVIEW + problemId;

/** One object for each sitting, whoever asks, so that no stale copy is ever written back. */
const known = new SvelteMap<string, Sitting>();

function learn(other: Sitting): Sitting {
  const ours = known.get(other.id);
  if (ours) return Object.assign(ours, mergeSittings($state.snapshot(ours), other));
  const sitting = $state(other);
  known.set(other.id, sitting);
  return sitting;
}

function store(sitting: Sitting): void {
  write(`sitting/${sitting.id}`, () => keep('sittings', [$state.snapshot(sitting)]));
}

function recover(): void {
  for (const key of [INTERVIEW, ...localKeys(REVIEW)]) {
    const copy = readLocal<Sitting>(key);
    if (copy) store(learn(copy));
  }
}

recover();

addEventListener('storage', ({ key }) => {
  const copy = (key === INTERVIEW || key?.startsWith(REVIEW)) && readLocal<Sitting>(key);
  if (copy) learn(copy);
});

const heard = follow(
  () => db.sittings.toArray(),
  (all) => all.forEach(learn),
);

/** Settles once all are known, or the database has failed. */
export const loadSittings = (): Promise<void> => heard.then(recover);

/** The one that runs in this browser, or else the latest, unless the user has left its summary. */
export function findSitting(kind: Sitting['kind'], problemId = ''): Sitting | undefined {
  const place = placeOf({ kind, problemId });
  const own = known.get(readLocal<Sitting>(place)?.id ?? '');
  if (own && !own.ended) return own;
  const latest = [...known.values()]
    .filter((one) => placeOf(one) === place)
    .sort((a, b) => a.startedAt - b.startedAt)
    .at(-1);
  return latest?.closed ? undefined : latest;
}

export function updateSitting(sitting: Sitting, changes: Partial<Sitting>): void {
  const { activeMs = sitting.activeMs, ...others } = changes;
  const isWorthStoring =
    Object.keys(others).length > 0 ||
    Math.floor(activeMs / TIME_STEP_MS) > Math.floor(sitting.activeMs / TIME_STEP_MS);
  Object.assign(sitting, changes);
  const copy = readLocal<Sitting>(placeOf(sitting));
  if (!sitting.ended || copy?.id === sitting.id) writeLocal(placeOf(sitting), sitting);
  if (isWorthStoring) store(sitting);
}

/** One that is running goes on instead. */
export function startSitting(kind: Sitting['kind'], problemId: string, minutes?: number): Sitting {
  const earlier = findSitting(kind, problemId);
  if (earlier && !earlier.ended) return earlier;
  const startedAt = Date.now();
  const deadline = minutes && startedAt + minutes * 60_000;
  const effort = { failures: 0, hintsSeen: 0, editorialSeen: false, activeMs: 0 };
  const sitting = learn({ id: newId(), kind, problemId, startedAt, deadline, ...effort });
  updateSitting(sitting, effort);
  return sitting;
}
