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

/** Sittings are in localStorage, which is synchronous, so they survive a reload at any moment. */
export function findSitting(kind: Sitting['kind'], problemId = ''): Sitting | undefined {
  const stored = readLocal<Sitting>(keyOf({ kind, problemId }));
  const sitting = $state(stored);
  return sitting;
}

export function startSitting(kind: Sitting['kind'], problemId: string, minutes?: number): Sitting {
  const startedAt = Date.now();
  const sitting = $state<Sitting>({
    id: newId(),
    kind,
    problemId,
    startedAt,
    deadline: minutes && startedAt + minutes * 60_000,
    failures: 0,
    hintsSeen: 0,
    editorialSeen: false,
    activeMs: 0,
  });
  updateSitting(sitting, {});
  return sitting;
}

export function updateSitting(sitting: Sitting, changes: Partial<Sitting>): void {
  writeLocal(keyOf(sitting), Object.assign(sitting, changes));
}

export const forgetSitting = (sitting: Sitting): void => writeLocal(keyOf(sitting), null);
