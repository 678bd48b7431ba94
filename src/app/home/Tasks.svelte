<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import type { Standing } from '../../progress/standing.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import Difficulty from '../ui/Difficulty.svelte';

  interface Props {
    rows: Standing[];
    /** What the user would do with it. One that is done has nothing. */
    verbOf(row: Standing): string | undefined;
    hrefOf?(id: string): string;
    /** More than so many are folded, so that a backlog does not bury the rest of the day. */
    limit?: number;
  }

  let { rows, verbOf, hrefOf = problemHref, limit = Infinity }: Props = $props();

  let showsAll = $state(false);
</script>

<ul class="card">
  {#each showsAll ? rows : rows.slice(0, limit) as row (row.id)}
    {const verb = $derived(verbOf(row))}
    <li>
      <a href={hrefOf(row.id)}>
        <span class="name"><b>{row.title}</b> <span class="soft">{row.summary}</span></span>
        <Difficulty level={row.difficulty} />
        <span class={['verb', { good: !verb }]}>
          {#if verb}{verb}<ArrowRight />{:else}Solved<Check />{/if}
        </span>
      </a>
    </li>
  {/each}
</ul>
{#if rows.length > limit}
  <div>
    <button
      class="button small quiet"
      aria-expanded={showsAll}
      onclick={() => (showsAll = !showsAll)}
    >
      {showsAll ? 'Show fewer' : `Show all ${rows.length}`}
    </button>
  </div>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 10px 16px;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }
  a:hover {
    background: color-mix(in srgb, var(--sunken) 55%, transparent);
  }
  .name {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  b {
    font-weight: 560;
  }
  .soft {
    font-size: 13px;
  }
  .verb {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 5px;
    min-width: 76px;
    font-size: 13px;
    font-weight: 550;
    white-space: nowrap;
  }
  .verb:not(.good) {
    color: var(--accent);
  }
  @media (max-width: 520px) {
    .soft {
      display: none;
    }
  }
</style>
