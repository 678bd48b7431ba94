<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import { unmeasured } from './complexity/unmeasured.ts';
  import { contests, runningContest } from './contest/contests.svelte.ts';
  import Home from './home/Home.svelte';
  import ProgressPage from './progress/ProgressPage.svelte';
  import { loadSessions } from './sessions/sessions.svelte.ts';
  import { libraryLoaded } from './state/library.svelte.ts';
  import { currentRoute, LIST_HREF, pageKey } from './state/route.svelte.ts';
  import { currentTheme } from './state/settings.svelte.ts';
  import TopBar from './TopBar.svelte';
  import Empty from './ui/Empty.svelte';
  import Lazy from './ui/Lazy.svelte';
  import Toasts from './ui/Toasts.svelte';
  import OpenProblem from './workspace/OpenProblem.svelte';

  $effect.pre(() => {
    document.documentElement.dataset.theme = currentTheme();
  });

  const isInContest = $derived(runningContest() !== undefined);
  $effect(() => {
    if (!isInContest && unmeasured().length > 0)
      import('./complexity/measuring.svelte.ts').then(({ measureTheRest }) => measureTheRest());
  });
</script>

<TopBar />
<main>
  <!-- A list of one, so that work which outlasts a page still sees that page's own route. -->
  {#each [currentRoute()] as route (pageKey(route))}
    {#if route.page === 'problems'}
      <OpenProblem id={route.id} />
    {:else if route.page === 'review'}
      <Lazy load={import('./sessions/Review.svelte')}>
        {#snippet children({ default: Review })}<Review id={route.id} />{/snippet}
      </Lazy>
    {:else if route.page === 'interview'}
      <Lazy
        load={Promise.all([import('./sessions/Interview.svelte'), loadSessions(), libraryLoaded])}
      >
        {#snippet children([{ default: Interview }])}<Interview />{/snippet}
      </Lazy>
    {:else if route.page === 'contest'}
      <Lazy
        load={Promise.all([import('./contest/ContestPage.svelte'), contests.load(), libraryLoaded])}
      >
        {#snippet children([{ default: ContestPage }])}<ContestPage id={route.id} />{/snippet}
      </Lazy>
    {:else if route.page === 'plans'}
      <Lazy load={import('./plans/PlansPage.svelte')}>
        {#snippet children({ default: PlansPage })}<PlansPage id={route.id} />{/snippet}
      </Lazy>
    {:else if route.page === 'progress'}
      <ProgressPage isAtData={route.isAtData} />
    {:else if route.page === 'history'}
      <Lazy load={Promise.all([import('./marks/HistoryPage.svelte'), libraryLoaded])}>
        {#snippet children([{ default: HistoryPage }])}<HistoryPage />{/snippet}
      </Lazy>
    {:else if route.page === 'new' || route.page === 'edit'}
      <Lazy load={import('./own/OwnPage.svelte')}>
        {#snippet children({ default: OwnPage })}<OwnPage
            id={route.page === 'edit' ? route.id : undefined}
          />{/snippet}
      </Lazy>
    {:else if route.page === 'shared'}
      <Lazy load={import('./own/SharedPage.svelte')}>
        {#snippet children({ default: SharedPage })}<SharedPage data={route.data} />{/snippet}
      </Lazy>
    {:else if route.page === 'list'}
      <Lazy load={import('./catalogue/Catalogue.svelte')}>
        {#snippet children({ default: Catalogue })}<Catalogue />{/snippet}
      </Lazy>
    {:else if route.page === 'manual'}
      <Lazy load={import('./manual/Manual.svelte')}>
        {#snippet children({ default: Manual })}<Manual
            name={route.name}
            anchor={route.anchor}
          />{/snippet}
      </Lazy>
    {:else if route.page === 'home'}
      <Home />
    {:else}
      <h1 class="unseen">Not found</h1>
      <Empty icon={Compass} title="There is nothing at this address">
        <a class="button" href={LIST_HREF}>See all problems</a>
      </Empty>
    {/if}
  {/each}
</main>
<Toasts />
