<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { followedPlan } from '../../progress/goal.ts';
  import { standingsIn } from '../../progress/supplied-plans.ts';
  import { newId } from '../../storage/database.ts';
  import Meter from '../progress/Meter.svelte';
  import { openHistory } from '../state/history.svelte.ts';
  import { planHref } from '../state/route.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import StorageTrouble from '../ui/StorageTrouble.svelte';
  import { setTexts } from '../workspace/texts.ts';
  import { openPlans } from './plans.svelte.ts';
  import PlanView from './PlanView.svelte';

  let { id }: { id?: string } = $props();

  const [plans, history] = [openPlans(), openHistory()];
  setTexts(plans.texts);
  const ready = $derived(history.ready && plans.ready);
  // It is chosen once, so that a change to its date or to the goal does not bring up another.
  const followed = $derived(
    ready ? untrack(() => followedPlan(plans.all, history.standings, settings.goal).id) : undefined,
  );
  const plan = $derived(
    plans.all.find((one) => one.id === id) ??
      plans.all.find((one) => one.id === followed) ??
      plans.all[0],
  );

  function addList(): void {
    const added = newId();
    plans.set('title', added, 'My list');
    location.hash = planHref(added);
  }
</script>

<svelte:head><title>Plans · Frontier</title></svelte:head>

<div class="page stack loose" aria-busy={!ready}>
  <div class="row">
    <h1>Plans</h1>
    <a class="button push" href="#/history">Bring your history</a>
    <button class="button" onclick={addList}><Plus />New list</button>
  </div>
  <StorageTrouble />
  {#if ready}
    <nav aria-label="Plans">
      {#each plans.all as { id, title, stages } (id)}
        {const standings = $derived(standingsIn(stages, history.standings))}
        <a class="card" href={planHref(id)} aria-current={id === plan.id}>
          {#if standings.length > 0}<Meter {title} {standings} />{:else}{title}{/if}
        </a>
      {/each}
    </nav>
    {#key plan.id}<PlanView {plan} {plans} everything={history.standings} />{/key}
  {/if}
</div>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
    gap: 8px;
  }
  a {
    padding: 12px 16px 14px;
    color: inherit;
    font-size: 13px;
    font-weight: 560;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover,
  a[aria-current='true'] {
    border-color: var(--accent);
  }
  a[aria-current='true'] {
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>
