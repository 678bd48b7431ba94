<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getView } from '../workspace/view.svelte.ts';

  let { message, line }: { message: string; line?: number } = $props();

  const attempts = getAttempts();
  const view = getView();
</script>

{#snippet link()}
  <button class="button small" onclick={() => view.showLine?.(attempts.solution!, line!)}>
    Go to line {line}
  </button>
{/snippet}

<Notice tone="error" actions={line ? link : undefined}><span>{message}</span></Notice>

<style>
  span {
    white-space: pre-wrap;
  }
</style>
