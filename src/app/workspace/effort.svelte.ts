import { db, type Effort } from '../../storage/database.ts';
import { mergeStudies, noStudy, saveStudy } from '../../storage/studies.ts';
import { type Sitting, updateSitting } from '../sittings/sittings.svelte.ts';
import { live } from '../state/live.svelte.ts';
import { write } from '../state/storage-health.svelte.ts';

const TICK_MS = 10_000;

/**
 * The help and the time that have gone into a problem. A review or an interview counts its own from
 * nothing. Call this while a component starts.
 */
export function trackEffort(
  problemId: string,
  sitting: Sitting | undefined,
  isDone: () => boolean,
) {
  const stored = live(() => db.studies.get(problemId), undefined);
  let own = $state.raw(noStudy(problemId));

  const effort = {
    get current(): Effort {
      const { hintsSeen, editorialSeen, activeMs } = sitting ?? mergeStudies(own, stored.current);
      return { hintsSeen, editorialSeen, activeMs };
    },

    add(more: Partial<Effort>): void {
      if (sitting) return updateSitting(sitting, more);
      own = { problemId, ...effort.current, ...more };
      write(`study/${problemId}`, () => saveStudy(own));
    },
  };

  $effect(() => {
    const timer = setInterval(() => {
      if (document.hasFocus() && !isDone())
        effort.add({ activeMs: effort.current.activeMs + TICK_MS });
    }, TICK_MS);
    return () => clearInterval(timer);
  });
  return effort;
}
