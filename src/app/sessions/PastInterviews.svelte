<script lang="ts">
  import { counted } from '../../../judge/base/text.ts';
  import { asksComplexity, cutOff, showOutcome } from '../../progress/session.ts';
  import type { Session, Submission } from '../../storage/records.ts';
  import { showGrowth, showOrder } from '../complexity/words.ts';
  import { listingOf } from '../state/library.svelte.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import { showClock } from '../ui/time.ts';
  import PastSessions from './PastSessions.svelte';
  import { allSessions } from './sessions.svelte.ts';

  let { submissions }: { submissions: Submission[] } = $props();

  function complexityIn(session: Session): string | undefined {
    if (!session.solvedBy || asksComplexity(session)) return undefined;
    const said = session.stated?.time;
    const range = submissions.find(({ id }) => id === session.solvedBy)?.growth?.range;
    if (!said) return range && `Measured ${showGrowth(range)}`;
    return `You said ${showOrder(said)}, ${range ? `measured ${showGrowth(range)}` : 'not measured'}`;
  }

  const rows = $derived(
    allSessions()
      .filter((session) => session.kind === 'interview' && cutOff(session) <= Date.now())
      .map((session) => {
        const { ended, activeMs, failures } = session;
        const listing = listingOf(session.problemId);
        const parts = [
          showOutcome(session),
          ended && !ended.isAbandoned && showClock(activeMs),
          failures > 0 && counted(failures, 'failed submit'),
        ];
        return {
          ...session,
          title: listing?.title ?? 'A deleted problem',
          href: listing && problemHref(listing.id),
          outcome: parts.filter(Boolean).join(', '),
          note: complexityIn(session),
        };
      }),
  );
</script>

<PastSessions title="Past interviews" {rows}>
  None so far. Each <a href="#/interview">interview</a> is kept here, with how it went.
</PastSessions>
