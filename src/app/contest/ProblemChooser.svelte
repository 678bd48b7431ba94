<!-- Problems get their letters in the order in which they are chosen. Nothing here names a method. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { matches } from '../../../problems/find.ts';
  import { letterOf, MOST_PROBLEMS } from '../../progress/contest.ts';
  import { isSolved, type Standing } from '../../progress/standing.ts';
  import Difficulty from '../ui/Difficulty.svelte';

  interface Props {
    offered: Standing[];
    /** Some may have been chosen from elsewhere. */
    chosen: Standing[];
    onchange(ids: string[]): void;
  }

  let { offered, chosen, onchange }: Props = $props();

  let query = $state('');
  const ids = $derived(chosen.map(({ id }) => id));
  const found = $derived(offered.filter((one) => matches(one, query)));

  const toggle = (id: string) =>
    onchange(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);

  /** Enter would start the clock. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') event.preventDefault();
  }
</script>

<div class="row">
  <input
    type="search"
    aria-label="Find a problem"
    placeholder="Find a problem"
    bind:value={query}
    {onkeydown}
  />
  <span class="caption">{ids.length} chosen, of at most {MOST_PROBLEMS}</span>
  <button
    type="button"
    class="button small quiet"
    disabled={ids.length === 0}
    onclick={() => onchange([])}
  >
    Clear
  </button>
</div>
<ul aria-label="Problems to choose from">
  {#each found as problem (problem.id)}
    {const place = $derived(ids.indexOf(problem.id))}
    <li>
      <label>
        <input
          type="checkbox"
          checked={place >= 0}
          disabled={place < 0 && ids.length >= MOST_PROBLEMS}
          onchange={() => toggle(problem.id)}
          {onkeydown}
        />
        <b>{place >= 0 ? letterOf(place) : ''}</b>
        <span class="title">{problem.title}</span>
        {#if isSolved(problem)}<span class="caption">Solved</span>{/if}
        {#if problem.sampleCount === undefined}<Difficulty level={problem.difficulty} />{/if}
      </label>
    </li>
  {:else}
    <li class="soft none">No problem here matches that.</li>
  {/each}
</ul>
{#if chosen.length > 0}
  <div class="row chosen" role="group" aria-label="Chosen">
    {#each chosen as { id, title }, place (id)}
      <button
        type="button"
        class="button small"
        aria-label="Take out {title}"
        onclick={() => toggle(id)}
      >
        <b>{letterOf(place)}</b><span>{title}</span><X />
      </button>
    {/each}
  </div>
{/if}

<style>
  input[type='search'] {
    flex: 1 1 160px;
    min-width: 0;
  }
  ul {
    max-height: 262px;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    list-style: none;
  }
  label,
  .none {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px 10px;
  }
  label:hover {
    background: var(--sunken);
  }
  b {
    min-width: 12px;
    color: var(--accent);
    font-weight: 620;
  }
  .title {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .chosen {
    gap: 4px 6px;
  }
  .chosen span {
    max-width: 180px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
