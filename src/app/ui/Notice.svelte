<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  type Props = { tone?: 'info' | 'warning' | 'error'; children: Snippet; actions?: Snippet };

  let { tone = 'info', children, actions }: Props = $props();
</script>

<div class="notice {tone}" role={tone === 'info' ? undefined : 'alert'}>
  <span class="icon">
    {#if tone === 'info'}<Info />{:else}<TriangleAlert />{/if}
  </span>
  <div class="text">{@render children()}</div>
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    --tone: var(--accent);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    padding: 7px 10px;
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-size: 13px;
  }
  .warning {
    --tone: var(--warn);
    background: var(--warn-soft);
  }
  .error {
    --tone: var(--bad);
    background: var(--bad-soft);
  }
  .icon {
    display: grid;
    color: var(--tone);
  }
  .notice:has(:global(pre)) .icon {
    align-self: start;
    margin-top: 2px;
  }
  .text {
    flex: 1 1 200px;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
