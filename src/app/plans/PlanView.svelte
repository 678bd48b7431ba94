<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { counted } from '../../../judge/base/text.ts';
  import { nextStep, paceOf, type Plan } from '../../progress/plans.ts';
  import { isDue, type Standing } from '../../progress/standing.ts';
  import { standingsIn } from '../../progress/supplied-plans.ts';
  import TrackSection from '../catalogue/TrackSection.svelte';
  import { today } from '../state/history.svelte.ts';
  import { allTracks } from '../state/library.svelte.ts';
  import { problemHref, reviewHref } from '../state/route.svelte.ts';
  import { toast } from '../state/toasts.svelte.ts';
  import SetAside from '../workspace/SetAside.svelte';
  import ListEditor from './ListEditor.svelte';
  import type { Plans } from './plans.svelte.ts';

  let { plan, plans, everything }: { plan: Plan; plans: Plans; everything: Standing[] } = $props();

  // svelte-ignore state_referenced_locally (a list that opens empty opens for editing)
  let editing = $state(plan.stages.length === 0);

  const standings = $derived(standingsIn(plan.stages, everything));
  const next = $derived(nextStep(standings, today()));
  const dueCount = $derived(standings.filter((one) => isDue(one, today())).length);

  const pace = $derived.by(() => {
    if (!plan.target) return 'Set a date, and see how many a day that takes.';
    const { left, days, perDay, perWeek, doneToday } = paceOf(standings, plan.target, today());
    if (left === 0) return 'Nothing is left to solve.';
    if (days < 1) return `That date has passed, with ${counted(left, 'problem')} left.`;
    const rate = perWeek < 7 ? `${perWeek} a week` : `${perDay} a day`;
    return `${rate}: ${left} left in ${counted(days, 'day')}. ${doneToday} solved today.`;
  });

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
      <p class="good">All solved, and no review is due.</p>
    {/if}
  </div>
  <div class="stack">
    <label class="row">
      <span class="caption">Finish by</span>
      <input
        type="date"
        max="2999-12-31"
        value={plan.target}
        onchange={({ currentTarget }) => plans.set('target', plan.id, currentTarget.value)}
      />
    </label>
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
