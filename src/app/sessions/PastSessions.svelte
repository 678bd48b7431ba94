<!-- `rows` runs from the earliest on, and the latest is shown first. `children` stands in for none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { showMoment } from '../ui/time.ts';

  interface Props {
    title: string;
    rows: {
      id: string;
      title: string;
      href?: string;
      startedAt: number;
      outcome: string;
      note?: string;
    }[];
    children: Snippet;
  }

  let { title, rows, children }: Props = $props();

  const SHOWN = 6;

  let showsAll = $state(false);
</script>

<section class="card stack" aria-label={title}>
  <h2>{title}</h2>
  {#each rows.slice(showsAll ? 0 : -SHOWN).reverse() as row (row.id)}
    <div class="row">
      <span class="name">
        {#if row.href}<a href={row.href}>{row.title}</a>{:else}{row.title}{/if}
        <span class="caption">{showMoment(row.startedAt)}</span>
      </span>
      <span class="soft">{row.outcome}</span>
      {#if row.note}<span class="soft note">{row.note}</span>{/if}
    </div>
  {:else}
    <p class="soft">{@render children()}</p>
  {/each}
  {#if rows.length > SHOWN}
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
</section>

<style>
  section {
    padding: 16px;
  }
  .row {
    align-items: baseline;
    gap: 0 12px;
  }
  .note {
    flex-basis: 100%;
    font-size: 13px;
  }
  .name {
    display: grid;
    flex: 1 1 150px;
    justify-items: start;
    overflow-wrap: anywhere;
  }
</style>
