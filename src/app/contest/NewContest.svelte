<script lang="ts">
  import { openHistory } from '../state/history.svelte.ts';
  import { manualHref } from '../state/route.svelte.ts';
  import StorageTrouble from '../ui/StorageTrouble.svelte';
  import ContestForm from './ContestForm.svelte';
  import { contests } from './contests.svelte.ts';
  import PastContests from './PastContests.svelte';
  import { openSources } from './sources.svelte.ts';
  import Upsolving from './Upsolving.svelte';

  const history = openHistory();
  const sources = openSources();
  const ready = $derived(history.ready && sources.ready);
</script>

<svelte:head><title>Contest · Frontier</title></svelte:head>

<div class="page stack" aria-busy={!ready}>
  <h1>Contest</h1>
  <p class="soft">
    Several problems against one clock, scored as in the ICPC. A failed Submit gives only its
    verdict and case number. Hints, tags and explanations wait for the debrief.
    <a href={manualHref('contests')}>The rules in full</a>
  </p>
  <StorageTrouble />
  {#if ready}
    <ContestForm sources={sources.all} standings={history.standings} />
    {#if contests.known.size > 0}
      <Upsolving {history} />
      <PastContests />
    {/if}
  {/if}
</div>

<style>
  .page {
    max-width: 720px;
  }
  .page > :global(section) {
    padding: 16px;
  }
</style>
