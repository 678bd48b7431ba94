<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import Timer from '@lucide/svelte/icons/timer';
  import { onDestroy } from 'svelte';
  import { cutOff } from '../../progress/session.ts';
  import { readLocal, writeLocal } from '../../storage/local.ts';
  import type { Session } from '../../storage/records.ts';
  import { now } from '../state/clock.svelte.ts';
  import Busy from '../ui/Busy.svelte';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getTexts } from '../workspace/texts.ts';
  import ComplexityQuestion from './ComplexityQuestion.svelte';
  import Countdown from './Countdown.svelte';
  import EndButton from './EndButton.svelte';
  import { updateSession } from './sessions.svelte.ts';
  import Summary from './Summary.svelte';

  let { session }: { session: Session } = $props();

  /** A tab that has said nothing for this long was closed. */
  const SILENCE_MS = 3000;
  const JUDGING = 'frontier/judging';

  const texts = getTexts();
  const practice = getPractice();
  const attempts = getAttempts();
  const hasEnded = $derived(!practice.isSession);
  let summaryShown = $derived(hasEnded);
  const isOver = $derived(session.stoppedAt !== undefined || now() >= cutOff(session));
  const endLabel = $derived(session.kind === 'review' ? 'Give up' : 'End the interview');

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
      now() - (said?.id === session.id ? said.at : 0) < SILENCE_MS || attempts.judging;
    if (isOver && texts.ready && practice.ready && !isAwaited) practice.endSession(false);
  });

  // Other pages give the answer away, so to leave the question is to skip it.
  onDestroy(() => practice.asksComplexity && updateSession(session, { stated: {} }));

  const stop = () => updateSession(session, { stoppedAt: Date.now() });
</script>

<section class="row" aria-label={session.kind === 'review' ? 'Review' : 'Interview'}>
  {#if session.deadline === undefined}
    <Repeat /><strong>Review</strong>
    <span class="soft">Your draft is untouched. Submit runs your saved cases too.</span>
  {:else}
    <Timer /><strong>Interview</strong>
    {#if session.ended}<span class="soft">{hasEnded ? 'Ended' : 'Solved.'}</span>{:else}<Countdown
        until={session.deadline}
        stoppedAt={session.stoppedAt}
      />{/if}
  {/if}
  {#if hasEnded}
    <button class="button small push" onclick={() => (summaryShown = true)}>Summary</button>
  {:else if session.ended}
    <span class="soft">One question is left.</span>
  {:else if isOver}
    <span class="push"><Busy text="Waiting for the verdict…" /></span>
  {:else}
    <span class="push"></span>
    <EndButton label={endLabel} onend={stop}>
      {attempts.judging
        ? 'The submission that is being judged still counts.'
        : 'It will count as not solved.'}
      Your code stays in the problem’s History.
    </EndButton>
  {/if}
</section>
{#if practice.asksComplexity}<ComplexityQuestion {session} />{/if}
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
