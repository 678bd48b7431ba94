<script lang="ts">
  import type { Standing } from '../../progress/standing.ts';
  import { showGrowth, showOrder } from '../complexity/words.ts';
  import { problemHref } from '../state/route.svelte.ts';

  let { slower }: { slower: Standing[] } = $props();
</script>

{#each slower as { id, title, slower: growth } (id)}
  <div class="row">
    <a href={problemHref(id)}>{title}</a>
    {#if growth?.range && growth.best}
      <span class="soft">{showGrowth(growth.range)}, and {showOrder(growth.best)} is possible</span>
    {/if}
  </div>
{/each}
<p class="caption">
  Each counts as solved, and leaves this list when you solve it as fast as the editorial.
</p>

<style>
  .row {
    justify-content: space-between;
    gap: 0 12px;
  }
</style>
