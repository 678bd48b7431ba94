<script lang="ts">
  import type { Warning } from '../../../judge/wasm/job.ts';
  import ErrorMessage from './ErrorMessage.svelte';

  let { warnings = [] }: { warnings?: Warning[] } = $props();
</script>

{#if warnings.length > 0}
  <div class="stack tight" role="group" aria-label="Compiler warnings">
    {#each warnings as { message, line }, index (index)}
      <ErrorMessage tone="warning" message="Compiler warning: {message}" {line} />
    {/each}
  </div>
{/if}
