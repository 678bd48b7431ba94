import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { newId } from '../../storage/database.ts';
import { readLocal } from '../../storage/local.ts';
import type { Sitting } from '../../storage/records.ts';
import { saveSitting, sittingKey } from '../../storage/sittings.ts';

/** One object for each sitting, whoever asks, so that no stale copy is ever written back. */
const open: Record<string, Sitting | undefined> = {};

function keep(key: string, plain: Sitting | undefined): Sitting | undefined {
  const sitting = $state(plain);
  return (open[key] = sitting);
}

/** Catches up with what another tab or an import has stored. */
export function rereadSitting(key: string): void {
  const latest = readLocal<Sitting>(key);
  if (latest && latest.id === open[key]?.id) Object.assign(open[key], latest);
  else delete open[key];
}

addEventListener('storage', ({ key }) => key && open[key] && rereadSitting(key));

const followOtherTabs = createSubscriber((update) => on(window, 'storage', update));

export function findSitting(kind: Sitting['kind'], problemId = ''): Sitting | undefined {
  followOtherTabs();
  const key = sittingKey({ kind, problemId });
  const sitting = open[key] ?? keep(key, readLocal(key));
  return sitting?.closed ? undefined : sitting;
}

/** One that is running goes on instead. */
export function startSitting(kind: Sitting['kind'], problemId: string, minutes?: number): Sitting {
  const earlier = findSitting(kind, problemId);
  if (earlier && !earlier.ended) return earlier;
  const startedAt = Date.now();
  const sitting = keep(sittingKey({ kind, problemId }), {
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
  saveSitting(sitting);
  return sitting;
}

export function updateSitting(sitting: Sitting, changes: Partial<Sitting>): void {
  Object.assign(sitting, changes);
  if (open[sittingKey(sitting)] === sitting) saveSitting(sitting);
}
