<script lang="ts" generics="Entry">
  import type { Snippet } from 'svelte';

  /** A list whose rows open one at a time. A row has two lines of two parts. */
  interface Props {
    entries: Entry[];
    keyOf(entry: Entry): string;
    row: Snippet<[Entry]>;
    detail: Snippet<[Entry]>;
  }

  let { entries, keyOf, row, detail }: Props = $props();

  const PAGE = 50;

  let count = $state(PAGE);
  let open = $state.raw<Entry>();
</script>

<ul>
  {#each entries.slice(0, count) as entry (keyOf(entry))}
    {const isOpen = $derived(open !== undefined && keyOf(open) === keyOf(entry))}
    <li>
      <button aria-expanded={isOpen} onclick={() => (open = isOpen ? undefined : entry)}>
        {@render row(entry)}
      </button>
      {#if isOpen}<div class="stack detail">{@render detail(open!)}</div>{/if}
    </li>
  {/each}
</ul>
{#if entries.length > count}
  <button class="button more" onclick={() => (count += PAGE)}>Show older</button>
{/if}

<style>
  ul {
    margin: -8px -8px 0;
    padding: 0;
    list-style: none;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  li > button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 12px;
    justify-items: start;
    width: 100%;
    padding: 8px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: 13px;
    text-align: left;
  }
  li > button:hover {
    background: var(--sunken);
  }
  li > button > :global(:nth-child(even)) {
    justify-self: end;
  }
  .detail {
    padding: 10px 8px 14px;
  }
  .more {
    margin-top: 12px;
  }
</style>
