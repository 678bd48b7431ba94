<script lang="ts">
  import { TRACKS } from '../../../judge/meta.ts';
  import { catalogue } from '../../../problems/index.ts';
  import { db } from '../../storage/database.ts';
  import { live } from '../state/live.svelte.ts';
  import ProblemRow from './ProblemRow.svelte';

  const submissions = live(() => db.submissions.toArray(), []);

  function statusOf(id: string) {
    const own = submissions.current?.filter(({ problemId }) => problemId === id) ?? [];
    if (own.length === 0) return 'new';
    return own.some(({ verdict }) => verdict === 'accepted') ? 'solved' : 'attempted';
  }

  const solved = $derived(catalogue.filter(({ id }) => statusOf(id) === 'solved').length);
</script>

<svelte:head><title>Frontier</title></svelte:head>

<div class="page stack loose">
  <div class="stack tight">
    <h1>Problems</h1>
    <p class="soft">
      A course in search, judged in your browser. {solved} of {catalogue.length} solved.
    </p>
  </div>
  {#each Object.entries(TRACKS) as [track, title] (track)}
    {const listings = $derived(catalogue.filter((listing) => listing.track === track))}
    {#if listings.length > 0}
      <section class="stack">
        <h2>{title}</h2>
        <ul class="card">
          {#each listings as listing (listing.id)}
            <ProblemRow {listing} status={statusOf(listing.id)} />
          {/each}
        </ul>
      </section>
    {/if}
  {/each}
</div>

<style>
  ul {
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
  }
</style>
