<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Flag from '@lucide/svelte/icons/flag';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { counted } from '../../../judge/base/text.ts';
  import { paceOf, showPace } from '../../progress/pace.ts';
  import { nextStep, type Plan } from '../../progress/plans.ts';
  import { isDue, type Standing } from '../../progress/standing.ts';
  import { standingsIn } from '../../progress/supplied-plans.ts';
  import TrackSection from '../catalogue/TrackSection.svelte';
  import { today } from '../state/history.svelte.ts';
  import { allTracks } from '../state/library.svelte.ts';
  import { problemHref, reviewHref } from '../state/route.svelte.ts';
  import { changeSettings, settings } from '../state/settings.svelte.ts';
  import { toast } from '../state/toasts.svelte.ts';
  import SetAside from '../workspace/SetAside.svelte';
  import DateField from './DateField.svelte';
  import ListEditor from './ListEditor.svelte';
  import { noteOpenedPlan } from './opened-plan.ts';
  import type { Plans } from './plans.svelte.ts';

  let { plan, plans, everything }: { plan: Plan; plans: Plans; everything: Standing[] } = $props();

  // svelte-ignore state_referenced_locally (a list that opens empty opens for editing)
  let editing = $state(plan.stages.length === 0);

  const standings = $derived(standingsIn(plan.stages, everything));
  const next = $derived(nextStep(standings, today()));
  const dueCount = $derived(standings.filter((one) => isDue(one, today())).length);

  const isGoal = $derived(settings.goal === plan.id);
  const pace = $derived(
    plan.target
      ? showPace(paceOf(standings, plan.target, today()))
      : 'Set a date to see how many problems a day that takes.',
  );

  $effect(() => noteOpenedPlan(plan.id));

  function remove(): void {
    const [{ id, title }, { set }] = [plan, plans];
    set('title', id, '');
    toast(`Deleted “${title}”.`, { label: 'Undo', run: () => set('title', id, title) });
  }
</script>

<SetAside name="title/{plan.id}" />
<SetAside name="target/{plan.id}" />
<section class="card summary" aria-label={plan.title}>
  <div class="stack">
    <div class="row">
      <h2>{plan.title}</h2>
      <button
        class="button small quiet"
        title="The Today page picks problems from your goal"
        aria-pressed={isGoal}
        onclick={() => changeSettings({ goal: isGoal ? '' : plan.id })}
      >
        <Flag />{isGoal ? 'Your goal' : 'Make it my goal'}
      </button>
      {#if !plan.summary}
        <button class="button small quiet" onclick={() => (editing = true)}><Pencil />Edit</button>
        <button class="button small quiet" onclick={remove}><Trash />Delete</button>
      {/if}
    </div>
    <p class="soft">
      {plan.summary ?? `${counted(standings.length, 'problem')} of your choice.`}
      {#if dueCount > 0}{counted(dueCount, 'review')} due.{/if}
    </p>
    {#if next}
      {const isReview = $derived(isDue(next, today()))}
      <a class="button primary" href={(isReview ? reviewHref : problemHref)(next.id)}>
        {isReview ? 'Review' : next.status === 'attempted' ? 'Carry on with' : 'Start'}
        {next.title}<ArrowRight />
      </a>
    {:else if standings.length > 0}
      <p class="good">Nothing is left to solve, and no review is due.</p>
    {/if}
  </div>
  <div class="stack">
    <DateField
      label="Finish by"
      value={plan.target ?? ''}
      onchange={(day) => plans.set('target', plan.id, day)}
    />
    <p class="soft" aria-live="polite">{pace}</p>
  </div>
</section>

{#each plan.stages as stage, index (stage.track)}
  <TrackSection
    track={stage.track}
    title="{index + 1}. {allTracks()[stage.track].title}"
    rows={standingsIn([stage], everything)}
  />
{/each}

{#if editing}<ListEditor id={plan.id} {plans} onclose={() => (editing = false)} />{/if}

<style>
  .summary {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    align-items: start;
    gap: 16px;
    padding: 16px;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  a.button {
    justify-self: start;
    height: auto;
    min-height: 40px;
    padding: 6px 14px;
    white-space: normal;
  }
</style>
