<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import { loadProblem } from '../../problems/index.ts';
  import Catalogue from './catalogue/Catalogue.svelte';
  import { currentRoute } from './state/route.svelte.ts';
  import { currentTheme } from './state/settings.svelte.ts';
  import TopBar from './TopBar.svelte';
  import Empty from './ui/Empty.svelte';
  import Lazy from './ui/Lazy.svelte';
  import Toasts from './ui/Toasts.svelte';

  const route = $derived(currentRoute());
  const problemId = $derived(route.page === 'problem' ? route.id : undefined);

  $effect.pre(() => {
    document.documentElement.dataset.theme = currentTheme();
  });
</script>

<div class={['app', { fills: problemId }]}>
  <TopBar />
  <main>
    {#if problemId}
      {#key problemId}
        <Lazy load={Promise.all([import('./workspace/Workspace.svelte'), loadProblem(problemId)])}>
          {#snippet children([{ default: Workspace }, problem])}
            <Workspace {problem} />
          {/snippet}
        </Lazy>
      {/key}
    {:else if route.page === 'list'}
      <Catalogue />
    {:else}
      <h1 class="unseen">Not found</h1>
      <Empty icon={Compass} title="There is nothing at this address">
        <a class="button" href="#/">See all problems</a>
      </Empty>
    {/if}
  </main>
</div>
<Toasts />

<style>
  .app {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }
  main {
    flex: 1;
    min-height: 0;
  }
  @media (min-width: 860px) {
    .fills {
      height: 100dvh;
    }
  }
</style>
