<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  type Props = { icon: Component; title: string; text?: string; children?: Snippet };

  let { icon: Icon, title, text, children }: Props = $props();
</script>

<div class="empty">
  <span class="badge"><Icon /></span>
  <strong>{title}</strong>
  {#if text}<p class="soft">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: 6px;
    max-width: 400px;
    margin: 0 auto;
    padding: 36px 16px;
    text-align: center;
  }
  .badge {
    display: grid;
    padding: 10px;
    border-radius: 50%;
    background: var(--hover);
    color: var(--text-soft);
  }
  strong {
    font-weight: 600;
  }
  .row {
    justify-content: center;
    margin-top: 6px;
  }
</style>
