<script lang="ts">
  import type { Snippet } from 'svelte';
  import { retryWrites, storageHealth } from '../state/storage-health.svelte.ts';
  import Notice from './Notice.svelte';

  let { children }: { children?: Snippet } = $props();

  const CAUSES = {
    full: 'Browser storage is full',
    blocked: 'Browser storage is blocked by another Frontier tab',
    slow: 'Browser storage has not opened yet',
    unavailable: 'Browser storage is unavailable',
  };
</script>

{#if storageHealth.trouble}
  <Notice tone="warning">
    {CAUSES[storageHealth.trouble]}, so new work may not be saved. Judging still works.
    {#snippet actions()}
      {@render children?.()}
      <button class="button small" onclick={retryWrites}>Try again</button>
    {/snippet}
  </Notice>
{/if}
