<!-- It asks first. `children` says what ending means. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { label, onend, children }: { label: string; onend(): void; children: Snippet } = $props();

  let asking = $state(false);
</script>

<button class="button small" onclick={() => (asking = true)}>{label}</button>
{#if asking}
  <Dialog title="{label}?" onclose={() => (asking = false)}>
    <div class="stack">
      <p class="soft">{@render children()}</p>
      <form method="dialog" class="row">
        <button class="button push">Keep going</button>
        <button class="button danger" type="button" onclick={onend}>{label}</button>
      </form>
    </div>
  </Dialog>
{/if}

<style>
  .stack {
    font-size: 14px;
  }
</style>
