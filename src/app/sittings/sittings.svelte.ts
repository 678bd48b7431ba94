import { type Effort, newId } from '../../storage/database.ts';
import { readLocal, writeLocal } from '../state/local.ts';

/** A review or an interview: one problem from a blank editor, apart from the saved draft. */
export interface Sitting extends Effort {
  id: string;
  kind: 'review' | 'interview';
  problemId: string;
  startedAt: number;
  /** Only an interview has one. */
  deadline?: number;
  failures: number;
  ended?: { at: number; solved: boolean };
}

const keyOf = ({ kind, problemId }: Pick<Sitting, 'kind' | 'problemId'>): string =>
  kind === 'interview' ? 'frontier/interview' : `frontier/review/${problemId}`;

/**
 * One object for each sitting, whoever asks, so that no stale copy is ever written back. They rest in
 * localStorage, which is synchronous, and so survive a reload at any moment.
 */
const open: Record<string, Sitting | undefined> = {};

function keep(key: string, plain: Sitting | undefined): Sitting | undefined {
  const sitting = $state(plain);
  return (open[key] = sitting);
}

addEventListener('storage', ({ key }) => {
  if (!key || !open[key]) return;
  const latest = readLocal<Sitting>(key);
  if (latest?.id === open[key].id) Object.assign(open[key], latest);
  else delete open[key];
});

export function findSitting(kind: Sitting['kind'], problemId = ''): Sitting | undefined {
  const key = keyOf({ kind, problemId });
  return open[key] ?? keep(key, readLocal(key));
}

export function startSitting(kind: Sitting['kind'], problemId: string, minutes?: number): Sitting {
  const startedAt = Date.now();
  const sitting = keep(keyOf({ kind, problemId }), {
    id: newId(),
    kind,
    problemId,
    startedAt,
    deadline: minutes && startedAt + minutes * 60_000,
    failures: 0,
    hintsSeen: 0,
    editorialSeen: false,
    activeMs: 0,
  })!;
  updateSitting(sitting, {});
  return sitting;
}

export function updateSitting(sitting: Sitting, changes: Partial<Sitting>): void {
  Object.assign(sitting, changes);
  if (open[keyOf(sitting)] === sitting) writeLocal(keyOf(sitting), sitting);
}

export function forgetSitting(sitting: Sitting): void {
  delete open[keyOf(sitting)];
  writeLocal(keyOf(sitting), null);
}
