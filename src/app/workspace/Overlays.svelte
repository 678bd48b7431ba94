<script lang="ts">
  import Lazy from '../ui/Lazy.svelte';
  import { getView } from './view.svelte.ts';

  const view = getView();
  const onclose = () => view.open(undefined);
</script>

<!-- A list of one, so that a closing dialog still sees its own data. -->
{#each view.overlay ? [view.overlay] : [] as overlay (overlay)}
  <div>
    {#if overlay.kind === 'diff'}
      <Lazy load={import('../compare/DiffDialog.svelte')}>
        {#snippet children({ default: DiffDialog })}<DiffDialog {...overlay} {onclose} />{/snippet}
      </Lazy>
    {:else if overlay.kind === 'share'}
      <Lazy load={import('../own/ShareDialog.svelte')}>
        {#snippet children({ default: ShareDialog })}<ShareDialog
            {...overlay}
            {onclose}
          />{/snippet}
      </Lazy>
    {:else if overlay.kind === 'snippets'}
      <Lazy load={import('../snippets/SnippetsDialog.svelte')}>
        {#snippet children({ default: SnippetsDialog })}<SnippetsDialog {onclose} />{/snippet}
      </Lazy>
    {:else if overlay.kind === 'inputs'}
      <Lazy load={import('../own/InputsDialog.svelte')}>
        {#snippet children({ default: InputsDialog })}<InputsDialog
            {...overlay}
            {onclose}
          />{/snippet}
      </Lazy>
    {:else if overlay.kind === 'search'}
      <Lazy load={import('../visualiser/Visualiser.svelte')}>
        {#snippet children({ default: Visualiser })}<Visualiser
            opened={overlay.args}
            {onclose}
          />{/snippet}
      </Lazy>
    {:else}
      <Lazy load={import('../replay/ReplayDialog.svelte')}>
        {#snippet children({ default: ReplayDialog })}<ReplayDialog
            {...overlay}
            {onclose}
          />{/snippet}
      </Lazy>
    {/if}
  </div>
{/each}

<style>
  div {
    position: fixed;
    inset: 40% 0 auto;
  }
</style>
