<script lang="ts">
  import { scoreOf } from '../../progress/contest.ts';
  import PastSessions from '../sessions/PastSessions.svelte';
  import { contestHref } from '../state/route.svelte.ts';
  import { contests, isRunning } from './contests.svelte.ts';
  import { showScore } from './words.ts';

  const rows = $derived(
    contests
      .all()
      .filter((contest) => !isRunning(contest))
      .map((contest) => ({
        ...contest,
        href: contestHref(contest.id),
        outcome: showScore(scoreOf(contest)),
      })),
  );
</script>

<PastSessions title="Past contests" {rows}>
  None so far. Each <a href={contestHref()}>contest</a> is kept here, with its debrief.
</PastSessions>
