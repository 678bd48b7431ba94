<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getView } from '../workspace/view.svelte.ts';

  let {
    message,
    line,
    tone = 'error',
  }: { message: string; line?: number; tone?: 'error' | 'warning' } = $props();

  const attempts = getAttempts();
  const view = getView();

  const [summary, ...trace] = $derived(message.split('\n\n'));
</script>

{#snippet link()}
  <button class="button small" onclick={() => view.showLine?.(attempts.solution!, line!)}>
    Go to line {line}
  </button>
{/snippet}

<Notice {tone} actions={line ? link : undefined}>
  <span>{summary}</span>
  {#if trace.length > 0}<pre>{trace.join('\n\n')}</pre>{/if}
</Notice>

<style>
  span,
  pre {
    white-space: pre-wrap;
  }
  pre {
    margin: 6px 0 0;
    font-size: 12px;
  }
</style>
