import { liveQuery } from 'dexie';
import { opening, reportStorageTrouble } from './storage-health.svelte.ts';

/**
 * A database query that stays current, whichever tab writes. `current` is undefined until the first
 * answer, and `fallback` if storage cannot be read. Call this while a component starts.
 */
export function live<T>(query: () => Promise<T>, fallback: T): { readonly current: T | undefined } {
  let current = $state.raw<T>();
  opening.catch(() => (current ??= fallback));
  $effect(() => {
    const subscription = liveQuery(query).subscribe({
      next: (value) => (current = value),
      error(error) {
        reportStorageTrouble(error);
        current = fallback;
      },
    });
    return () => subscription.unsubscribe();
  });
  return {
    get current() {
      return current;
    },
  };
}
