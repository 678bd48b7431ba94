<script lang="ts">
  import { currentToast, dismissToast } from '../state/toasts.svelte.ts';

  const toast = $derived(currentToast());

  function act(): void {
    const action = toast?.action;
    dismissToast();
    action?.run();
  }
</script>

<aside aria-live="polite" aria-label="Notifications">
  {#if toast}
    <div class="card">
      {toast.message}
      {#if toast.action}<button class="button small" onclick={act}>
          {toast.action.label}
        </button>{/if}
    </div>
  {/if}
</aside>

<style>
  aside {
    position: fixed;
    bottom: 20px;
    left: 16px;
    z-index: 20;
    max-width: calc(100vw - 32px);
  }
  .card {
    display: flex;
    align-items: center;
    gap: 14px;
    min-height: 44px;
    padding: 8px 14px;
    box-shadow: var(--shadow);
  }
</style>
