<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import { dayOf } from '../../progress/days.ts';
  import { solves } from '../../progress/standing.ts';
  import { db } from '../../storage/database.ts';
  import type { Session } from '../../storage/records.ts';
  import { submissionsOf } from '../../storage/submissions.ts';
  import { listingOf, ownVersionOf } from '../state/library.svelte.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import { whenOpen } from '../state/storage-health.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import OpenProblem from '../workspace/OpenProblem.svelte';
  import { findSession, loadSessions, startSession } from './sessions.svelte.ts';

  let { id }: { id: string } = $props();

  const REASONS = {
    'done-today': 'You have done this problem today',
    unsolved: 'Solve this problem before you review it',
  };

  type Review = { kind: 'open'; session: Session } | { kind: keyof typeof REASONS };

  async function sit(): Promise<Review> {
    await loadSessions();
    const today = dayOf(Date.now());
    const earlier = findSession('review', id);
    if (earlier && (!earlier.ended || dayOf(earlier.ended.at) === today))
      return { kind: 'open', session: earlier };
    if (await db.reviews.get([id, today])) return { kind: 'done-today' };
    const listing = (await ownVersionOf(id))?.listing ?? listingOf(id);
    const isElsewhere = (await db.marks.get(['elsewhere', id]))?.isIn;
    const isSolved =
      listing && (isElsewhere || (await submissionsOf(id)).some((one) => solves(one, listing)));
    return isSolved ? { kind: 'open', session: startSession('review', id) } : { kind: 'unsolved' };
  }
</script>

<Lazy load={whenOpen(sit)}>
  {#snippet children(review)}
    {#if review.kind !== 'open'}
      <h1 class="unseen">Review</h1>
      <Empty
        icon={CalendarCheck}
        title={REASONS[review.kind]}
        text="A review tests what you remember, so come back tomorrow or later."
      >
        <a class="button" href={problemHref(id)}>Open the problem</a>
      </Empty>
    {:else}
      <OpenProblem {id} session={review.session} />
    {/if}
  {/snippet}
</Lazy>
