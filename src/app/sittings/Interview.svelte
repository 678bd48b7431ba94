<script lang="ts">
  import { counted } from '../../../judge/base/text.ts';
  import { isDue } from '../../progress/standing.ts';
  import { openHistory, today } from '../state/history.svelte.ts';
  import Notice from '../ui/Notice.svelte';
  import OpenProblem from '../workspace/OpenProblem.svelte';
  import { findSitting, startSitting } from './sittings.svelte.ts';

  const history = openHistory();
  let sitting = $state(findSitting('interview'));
  /** Another tab may start one while this page waits. */
  const elsewhere = $derived(findSitting('interview'));
  let minutes = $state(30);

  const open = $derived(
    history.standings.filter((one) => one.status !== 'solved' || isDue(one, today())),
  );

  function start(): void {
    const pool = open.length > 0 ? open : history.standings;
    sitting = startSitting('interview', pool[Math.floor(Math.random() * pool.length)].id, minutes);
  }
</script>

<svelte:head><title>Interview · Frontier</title></svelte:head>

{#if sitting}
  <OpenProblem id={sitting.problemId} {sitting} />
{:else}
  <div class="page">
    <div class="card stack">
      <h1>Interview</h1>
      <p class="soft">
        One random problem against the clock, from a blank editor. Tags, difficulty, hints and
        completion are hidden until the end. Your drafts are untouched, and the clock keeps running
        if you reload or leave.
      </p>
      <p class="soft" style:visibility={history.ready ? null : 'hidden'}>
        {open.length > 0
          ? `It is drawn from the ${counted(open.length, 'problem')} that you have not solved or that ${open.length === 1 ? 'is' : 'are'} due.`
          : 'Everything is solved and nothing is due, so it is drawn from all the problems.'}
      </p>
      {#if elsewhere && !elsewhere.ended}
        <Notice>
          An interview is running in another tab.
          {#snippet actions()}
            <button class="button primary" onclick={() => (sitting = elsewhere)}>
              Go on with it here
            </button>
          {/snippet}
        </Notice>
      {:else}
        <div class="row">
          <select aria-label="Length" bind:value={minutes}>
            {#each [15, 30, 45, 60] as length (length)}<option value={length}>
                {length} minutes
              </option>{/each}
          </select>
          <button class="button primary" disabled={!history.ready} onclick={start}>Start</button>
        </div>{/if}
    </div>
  </div>
{/if}

<style>
  .card {
    max-width: 520px;
    margin: 0 auto;
    padding: 24px;
  }
</style>
