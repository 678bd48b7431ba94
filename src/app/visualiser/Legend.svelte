<script lang="ts">
  import type { LegendEntry } from '../../drawings/legend.ts';
  import Swatch from '../../drawings/Swatch.svelte';

  let { entries }: { entries: LegendEntry[] } = $props();
</script>

{#if entries.length > 0}
  <ul class="caption" aria-label="Legend">
    {#each entries as { mark, text } (text)}
      <li><svg width="14" height="14" aria-hidden="true"><Swatch {mark} /></svg>{text}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 14px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: 5px;
  }
</style>
