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
  import { isDue, isSolved, type Standing, suggestedOrder } from '../../progress/standing.ts';
  import { noteOpenedPlan } from '../plans/opened-plan.ts';
  import { openHistory, today } from '../state/history.svelte.ts';
  import { allTracks } from '../state/library.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import StorageTrouble from '../ui/StorageTrouble.svelte';
  import TrackSection from './TrackSection.svelte';

  const STATUSES = {
    new: 'Not started',
    attempted: 'Attempted',
    samples: 'Samples passed',
    solved: 'Solved',
    slower: 'Right but slower',
    elsewhere: 'Solved elsewhere',
    due: 'Due for review',
    starred: 'Starred',
    skipped: 'Skipped',
  };

  function hasStatus(one: Standing, wanted: string): boolean {
    const others: Record<string, boolean | undefined> = {
      due: isDue(one, today()),
      slower: !!one.slower,
      starred: one.isStarred,
      skipped: one.isSkipped,
    };
    return others[wanted] ?? ['', one.status].includes(wanted);
  }

  noteOpenedPlan(undefined);

  const tracks = $derived(allTracks());
  const history = openHistory();
  const { standings } = $derived(history);

  const found = $derived(
    standings.filter(
      (one) =>
        matches(one, filter.query) &&
        ['', one.track].includes(filter.track) &&
        (settings.hideDifficulty || ['', one.difficulty].includes(filter.difficulty)) &&
        hasStatus(one, filter.status),
    ),
  );
  /** The search finds nothing, even without the other filters. */
  const isMissing = $derived(!standings.some((one) => matches(one, filter.query)));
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

<svelte:head><title>Problems · Frontier</title></svelte:head>

<div class="page stack loose" aria-busy={!history.ready}>
  <div class="stack tight">
    <div class="row">
      <h1>Problems</h1>
      <a class="button push" href="#/new"><Plus />Add a problem</a>
    </div>
    <p class="soft">
      {standings.filter(isSolved).length} of {standings.length} solved. For a way through them, follow
      a
      <a href="#/plans">plan</a>.
    </p>
  </div>
  <StorageTrouble />
  <search class="row">
    <input
      type="search"
      aria-label="Search"
      placeholder="Search by title, number, link or tag"
      bind:value={filter.query}
    />
    <select aria-label="Track" bind:value={filter.track}>
      <option value="">Any track</option>
      {#each Object.entries(tracks) as [track, { title }] (track)}<option value={track}>
          {title}
        </option>{/each}
    </select>
    {#if !settings.hideDifficulty}<select aria-label="Difficulty" bind:value={filter.difficulty}>
        <option value="">Any difficulty</option>
        {#each DIFFICULTIES as level (level)}<option value={level}>
            {level[0].toUpperCase() + level.slice(1)}
          </option>{/each}
      </select>{/if}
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
    <Empty
      icon={SearchX}
      title="No problem matches"
      text={isMissing ? 'Paste its statement, and Frontier judges it too.' : undefined}
    >
      {#if isMissing}<a class="button primary" href="#/new"><Plus />Add this problem</a>{/if}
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
