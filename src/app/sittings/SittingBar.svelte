<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import Timer from '@lucide/svelte/icons/timer';
  import { showClock } from '../ui/time.ts';
  import { getDesk } from '../workspace/desk.svelte.ts';
  import type { Sitting } from './sittings.svelte.ts';
  import Summary from './Summary.svelte';

  let { sitting }: { sitting: Sitting } = $props();

  const LAST_MINUTES_MS = 5 * 60_000;

  const desk = getDesk();
  let now = $state(Date.now());
  const hasEnded = $derived(sitting.ended !== undefined);
  let summaryShown = $derived(hasEnded);
  const left = $derived(sitting.deadline && sitting.deadline - (sitting.ended?.at ?? now));

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(timer);
  });

  // A submission that was sent in time may finish.
  $effect(() => {
    const isJudging = desk.attempts.current.kind === 'busy';
    if (left !== undefined && left <= 0 && desk.ready && !isJudging) desk.endSitting(false);
  });
</script>

<section class="row" aria-label={sitting.kind === 'review' ? 'Review' : 'Interview'}>
  {#if left === undefined}
    <Repeat /><strong>Review</strong>
    <span class="soft">Your draft is untouched. Submit runs your saved cases too.</span>
  {:else}
    <Timer /><strong>Interview</strong>
    <span role="timer" class={{ bad: left < LAST_MINUTES_MS }}>{showClock(left)} left</span>
  {/if}
  {#if sitting.ended}
    <button class="button small push" onclick={() => (summaryShown = true)}>Summary</button>
  {:else}
    <button class="button small push" onclick={() => desk.endSitting(false)}>
      {sitting.kind === 'review' ? 'Give up' : 'End the interview'}
    </button>
  {/if}
</section>
{#if summaryShown && sitting.ended}
  <Summary {sitting} ended={sitting.ended} onclose={() => (summaryShown = false)} />
{/if}

<style>
  section {
    padding: 5px 6px 5px 12px;
    border-radius: var(--radius-large);
    background: var(--accent-soft);
    font-size: 13px;
  }
  strong {
    font-weight: 600;
  }
</style>
