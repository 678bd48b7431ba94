<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import Timer from '@lucide/svelte/icons/timer';
  import { cutOff } from '../../progress/session.ts';
  import { readLocal, writeLocal } from '../../storage/local.ts';
  import type { Session } from '../../storage/records.ts';
  import Busy from '../ui/Busy.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { showClock } from '../ui/time.ts';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getTexts } from '../workspace/texts.ts';
  import { updateSession } from './sessions.svelte.ts';
  import Summary from './Summary.svelte';

  let { session }: { session: Session } = $props();

  const LAST_MINUTES_MS = 5 * 60_000;
  /** A tab that has said nothing for this long was closed. */
  const SILENCE_MS = 3000;
  const JUDGING = 'frontier/judging';

  const texts = getTexts();
  const practice = getPractice();
  const attempts = getAttempts();
  let now = $state(Date.now());
  const hasEnded = $derived(session.ended !== undefined);
  let summaryShown = $derived(hasEnded);
  const left = $derived(session.deadline && session.deadline - Math.min(now, cutOff(session)));
  const isOver = $derived(session.stoppedAt !== undefined || now >= cutOff(session));
  const endLabel = $derived(session.kind === 'review' ? 'Give up' : 'End the interview');
  let asking = $state(false);

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(timer);
  });

  // A tab that is judging says so each second, so that no other tab ends the session meanwhile.
  $effect(() => {
    if (!attempts.judging) return;
    const say = (at?: number) => writeLocal(JUDGING, at && { id: session.id, at });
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
      now - (said?.id === session.id ? said.at : 0) < SILENCE_MS || attempts.judging;
    if (isOver && texts.ready && practice.ready && !isAwaited) practice.endSession(false);
  });

  function stop(): void {
    asking = false;
    updateSession(session, { stoppedAt: Date.now() });
  }
</script>

<section class="row" aria-label={session.kind === 'review' ? 'Review' : 'Interview'}>
  {#if left === undefined}
    <Repeat /><strong>Review</strong>
    <span class="soft">Your draft is untouched. Submit runs your saved cases too.</span>
  {:else}
    <Timer /><strong>Interview</strong>
    {#if session.ended}<span class="soft">Ended</span>{:else}<span
        role="timer"
        class={{ bad: left < LAST_MINUTES_MS }}
      >
        {showClock(left)} left
      </span>{/if}
  {/if}
  {#if session.ended}
    <button class="button small push" onclick={() => (summaryShown = true)}>Summary</button>
  {:else if isOver}
    <span class="push"><Busy text="Waiting for the verdict…" /></span>
  {:else}
    <button class="button small push" onclick={() => (asking = true)}>{endLabel}</button>
  {/if}
</section>
{#if asking && !session.ended}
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
{#if summaryShown && session.ended}
  <Summary {session} ended={session.ended} onclose={() => (summaryShown = false)} />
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
