<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import Timer from '@lucide/svelte/icons/timer';
  import { scoreOf } from '../../progress/contest.ts';
  import type { Contest } from '../../storage/records.ts';
  import Countdown from '../sessions/Countdown.svelte';
  import EndButton from '../sessions/EndButton.svelte';
  import { tabAfter } from '../ui/tab-keys.ts';
  import { beingJudged } from './judging.ts';
  import { updateContest } from './record.ts';
  import { showScore, showStanding } from './words.ts';

  let { contest, openId = $bindable() }: { contest: Contest; openId: string } = $props();

  const uid = $props.id();
  const score = $derived(scoreOf(contest));
  const judged = $derived(beingJudged(contest));

  function onkeydown({ key }: KeyboardEvent): void {
    const ids = score.problems.map(({ id }) => id);
    openId = tabAfter(key, ids, openId) ?? openId;
    document.getElementById(`${uid}-${openId}`)?.focus();
  }

  const stop = () => updateContest(contest, { stoppedAt: Date.now() });
</script>

<section aria-label="Contest">
  <div role="tablist" aria-label="Problems">
    {#each score.problems as problem (problem.letter)}
      {const { id, letter, title, accepted, rejections } = $derived(problem)}
      {const isJudged = $derived(judged.includes(id))}
      <button
        role="tab"
        id="{uid}-{id}"
        class={['button', { solved: accepted, rejected: !accepted && rejections > 0 }]}
        {title}
        aria-label="{letter}: {title}, {isJudged ? 'being judged' : showStanding(problem)}"
        aria-selected={id === openId}
        tabindex={id === openId ? 0 : -1}
        onclick={() => (openId = id)}
        {onkeydown}
      >
        {letter}
        {#if isJudged}<LoaderCircle class="spin" />
        {:else if accepted}<Check />
        {:else if rejections > 0}<small>−{rejections}</small>{/if}
      </button>
    {/each}
  </div>
  <span class="soft push">{showScore(score)}</span>
  <strong><Timer /><Countdown until={contest.deadline} /></strong>
  {#if score.solved === score.problems.length}
    <button class="button small primary" onclick={stop}>Finish</button>
  {:else}
    <EndButton label="End the contest" onend={stop}>
      {judged.length > 0 ? 'What is being judged still counts.' : ''}
      The clock cannot be started again. The debrief comes next, and what is unsolved is queued for upsolving.
    </EndButton>
  {/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 6px 14px;
    min-height: 40px;
    margin: 0 8px 8px;
    padding: 0 7px 0 2px;
    border-radius: var(--radius-large);
    background: var(--accent-soft);
    font-size: 13px;
  }
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 3px;
  }
  [role='tab'] {
    gap: 3px;
    padding: 0 12px;
    font-weight: 620;
  }
  [role='tab']:has(:global(*)) {
    padding: 0 5px;
  }
  .solved {
    background: var(--good-soft);
    color: var(--good);
  }
  .rejected {
    background: var(--bad-soft);
    color: var(--bad);
  }
  [aria-selected='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 -3px var(--accent);
  }
  small {
    font-size: 11.5px;
    font-weight: 500;
  }
  .push {
    flex: 1 0 96px;
    line-height: 1.25;
    text-align: right;
  }
  strong {
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: 600;
    white-space: nowrap;
  }
  @media (max-width: 859px) {
    section {
      flex-wrap: wrap;
      padding: 4px 7px 7px;
    }
    [role='tablist'] {
      width: 100%;
      margin: 0 -3px;
    }
    .push {
      text-align: left;
    }
  }
</style>
