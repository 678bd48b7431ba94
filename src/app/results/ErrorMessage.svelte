<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import { getDesk } from '../workspace/desk.svelte.ts';

  let { message, line }: { message: string; line?: number } = $props();

  const desk = getDesk();
</script>

{#snippet link()}
  <button class="button small" onclick={() => desk.showLine?.(desk.attempts.solution!, line!)}>
    Go to line {line}
  </button>
{/snippet}

<Notice tone="error" actions={line ? link : undefined}><span>{message}</span></Notice>

<style>
  span {
    white-space: pre-wrap;
  }
</style>
