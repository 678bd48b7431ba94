<script lang="ts" module>
  const NO_FILTER = { query: '', track: '', difficulty: '', status: '' };

  // Kept here, so that they are still set on coming back from a problem.
  const filter = $state({ ...NO_FILTER });
  let order = $state('course');
</script>

<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import SearchX from '@lucide/svelte/icons/search-x';
  import { DIFFICULTIES } from '../../../judge/problem/listing.ts';
  import { matches } from '../../../problems/find.ts';
  import { isDue, type Standing, suggestedOrder } from '../../progress/standing.ts';
  import KeepItSafe from '../folder/KeepItSafe.svelte';
  import { openHistory, today } from '../state/history.svelte.ts';
  import { allTracks } from '../state/library.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import StorageTrouble from '../ui/StorageTrouble.svelte';
  import NextUp from './NextUp.svelte';
  import TrackSection from './TrackSection.svelte';

  const STATUSES = {
    new: 'Not started',
    attempted: 'Attempted',
    samples: 'Samples passed',
    solved: 'Solved',
    due: 'Due for review',
  };

  const tracks = $derived(allTracks());
  const history = openHistory();
  const { standings } = $derived(history);
  const solved = (list: Standing[]) => list.filter(({ status }) => status === 'solved').length;

  const found = $derived(
    standings.filter(
      (one) =>
        matches(one, filter.query) &&
        ['', one.track].includes(filter.track) &&
        ['', one.difficulty].includes(filter.difficulty) &&
        (filter.status === 'due' ? isDue(one, today()) : ['', one.status].includes(filter.status)),
    ),
  );
  const sections = $derived(
    order === 'suggested'
      ? [{ track: undefined, title: 'In suggested order', rows: suggestedOrder(found, today()) }]
      : Object.entries(tracks).map(([track, { title }]) => ({
          track,
          title,
          rows: found.filter((one) => one.track === track),
        })),
  );
</script>

<svelte:head><title>Frontier</title></svelte:head>

<div class="page stack loose" aria-busy={!history.ready}>
  <div class="stack tight">
    <div class="row">
      <h1>Problems</h1>
      <a class="button push" href="#/new"><Plus />Add a problem</a>
    </div>
    <p class="soft">
      {solved(standings)} of {standings.length} solved. For a way through them, follow a
      <a href="#/plans">plan</a>.
    </p>
  </div>
  <StorageTrouble />
  {#if history.submissions.length > 0}<KeepItSafe />{/if}
  <NextUp {standings} />
  <search class="row">
    <input
      type="search"
      aria-label="Search"
      placeholder="Search by title, number or tag"
      bind:value={filter.query}
    />
    <select aria-label="Track" bind:value={filter.track}>
      <option value="">Any track</option>
      {#each Object.entries(tracks) as [track, { title }] (track)}<option value={track}>
          {title}
        </option>{/each}
    </select>
    <select aria-label="Difficulty" bind:value={filter.difficulty}>
      <option value="">Any difficulty</option>
      {#each DIFFICULTIES as level (level)}<option value={level}>
          {level[0].toUpperCase() + level.slice(1)}
        </option>{/each}
    </select>
    <select aria-label="Status" bind:value={filter.status}>
      <option value="">Any status</option>
      {#each Object.entries(STATUSES) as [status, title] (status)}<option value={status}>
          {title}
        </option>{/each}
    </select>
    <select aria-label="Order" bind:value={order}>
      <option value="course">Course order</option>
      <option value="suggested">Suggested order</option>
    </select>
  </search>
  {#each sections.filter(({ rows }) => rows.length > 0) as { track, title, rows } (title)}
    <TrackSection {track} {title} {rows} />
  {:else}
    <Empty icon={SearchX} title="No problem matches">
      <button class="button" onclick={() => Object.assign(filter, NO_FILTER)}>
        Clear the filters
      </button>
    </Empty>
  {/each}
</div>

<style>
  input {
    flex: 100 1 260px;
  }
  select {
    flex: 1 1 140px;
    width: 140px;
  }
</style>
