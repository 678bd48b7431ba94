import { liveQuery } from 'dexie';
import { untrack } from 'svelte';
import { reportStorageTrouble, storageHealth, whenOpen } from './storage-health.svelte.ts';

/** Call this where effects can run. A query that has failed is asked again when the database has been reopened. */
function subscribe<T>(
  query: () => Promise<T>,
  next: (value: T) => void,
  onFailure: () => void,
): void {
  $effect(() => {
    void storageHealth.openings;
    whenOpen(async () => {}).catch(onFailure);
    const subscription = untrack(() =>
      liveQuery(query).subscribe({
        next,
        error(error) {
          reportStorageTrouble(error);
          onFailure();
        },
      }),
    );
    return () => subscription.unsubscribe();
  });
}

/**
 * A database query that stays current, whichever tab writes. `current` is undefined until the first
 * answer, and `fallback` if storage cannot be read. Call this while a component starts.
 */
export function live<T>(query: () => Promise<T>, fallback: T): { readonly current: T | undefined } {
  let current = $state.raw<T>();
  subscribe(
    query,
    (value) => (current = value),
    () => (current ??= fallback),
  );
  return {
    get current() {
      return current;
    },
  };
}

/** The same, for as long as the page is open. It settles at the first answer, or at a failure. */
export const follow = <T>(query: () => Promise<T>, next: (value: T) => void): Promise<void> =>
  new Promise((resolve) => {
    $effect.root(() => subscribe(query, (value) => resolve(next(value)), resolve));
  });
