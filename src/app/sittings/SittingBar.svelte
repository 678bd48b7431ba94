<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import Timer from '@lucide/svelte/icons/timer';
  import { cutOff } from '../../progress/sitting.ts';
  import { readLocal, writeLocal } from '../../storage/local.ts';
  import type { Sitting } from '../../storage/records.ts';
  import Busy from '../ui/Busy.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { showClock } from '../ui/time.ts';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getTexts } from '../workspace/texts.ts';
  import { updateSitting } from './sittings.svelte.ts';
  import Summary from './Summary.svelte';

  let { sitting }: { sitting: Sitting } = $props();

  const LAST_MINUTES_MS = 5 * 60_000;
  /** A tab that has said nothing for this long was closed. */
  const SILENCE_MS = 3000;
  const JUDGING = 'frontier/judging';

  const texts = getTexts();
  const practice = getPractice();
  const attempts = getAttempts();
  let now = $state(Date.now());
  const hasEnded = $derived(sitting.ended !== undefined);
  let summaryShown = $derived(hasEnded);
  const left = $derived(sitting.deadline && sitting.deadline - Math.min(now, cutOff(sitting)));
  const isOver = $derived(sitting.stoppedAt !== undefined || now >= cutOff(sitting));
  const endLabel = $derived(sitting.kind === 'review' ? 'Give up' : 'End the interview');
  let asking = $state(false);

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(timer);
  });

  // A tab that is judging says so each second, so that no other tab ends the sitting meanwhile.
  $effect(() => {
    if (!attempts.judging) return;
    const say = (at?: number) => writeLocal(JUDGING, at && { id: sitting.id, at });
    say(Date.now());
    const timer = setInterval(() => say(Date.now()), 1000);
    return () => {
      clearInterval(timer);
      say(undefined);
    };
  });

  // A submission that was sent in time may finish.
  $effect(() => {
    const said = readLocal<{ id: string; at: number }>(JUDGING);
    const isAwaited =
      now - (said?.id === sitting.id ? said.at : 0) < SILENCE_MS || attempts.judging;
    if (isOver && texts.ready && practice.ready && !isAwaited) practice.endSitting(false);
  });

  function stop(): void {
    asking = false;
    updateSitting(sitting, { stoppedAt: Date.now() });
  }
</script>

<section class="row" aria-label={sitting.kind === 'review' ? 'Review' : 'Interview'}>
  {#if left === undefined}
    <Repeat /><strong>Review</strong>
    <span class="soft">Your draft is untouched. Submit runs your saved cases too.</span>
  {:else}
    <Timer /><strong>Interview</strong>
    {#if sitting.ended}<span class="soft">Ended</span>{:else}<span
        role="timer"
        class={{ bad: left < LAST_MINUTES_MS }}
      >
        {showClock(left)} left
      </span>{/if}
  {/if}
  {#if sitting.ended}
    <button class="button small push" onclick={() => (summaryShown = true)}>Summary</button>
  {:else if isOver}
    <span class="push"><Busy text="Waiting for the verdict…" /></span>
  {:else}
    <button class="button small push" onclick={() => (asking = true)}>{endLabel}</button>
  {/if}
</section>
{#if asking && !sitting.ended}
  <Dialog title="{endLabel}?" onclose={() => (asking = false)}>
    <div class="stack">
      <p class="soft">
        {attempts.judging
          ? 'The submission that is being judged still counts.'
          : 'It will count as not solved.'}
        Your code stays in the problem’s History.
      </p>
      <form method="dialog" class="row">
        <button class="button push">Keep going</button>
        <button class="button danger" type="button" onclick={stop}>{endLabel}</button>
      </form>
    </div>
  </Dialog>
{/if}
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
