<script lang="ts">
  import { agendaOf } from '../../progress/agenda.ts';
  import { followedPlan } from '../../progress/goal.ts';
  import { showPace } from '../../progress/pace.ts';
  import { isToDo, type Standing } from '../../progress/standing.ts';
  import { standingsIn } from '../../progress/supplied-plans.ts';
  import { upsolvingQueue } from '../../progress/upsolving.ts';
  import { db } from '../../storage/database.ts';
  import { contests } from '../contest/contests.svelte.ts';
  import KeepItSafe from '../folder/KeepItSafe.svelte';
  import DateField from '../plans/DateField.svelte';
  import { noteOpenedPlan } from '../plans/opened-plan.ts';
  import { openPlans } from '../plans/plans.svelte.ts';
  import Meter from '../progress/Meter.svelte';
  import { type openHistory, today } from '../state/history.svelte.ts';
  import { live } from '../state/live.svelte.ts';
  import { LIST_HREF, planHref, problemHref, reviewHref } from '../state/route.svelte.ts';
  import { changeSettings, settings } from '../state/settings.svelte.ts';
  import StorageTrouble from '../ui/StorageTrouble.svelte';
  import Tasks from './Tasks.svelte';

  let { history }: { history: ReturnType<typeof openHistory> } = $props();

  const plans = openPlans();
  const drafts = live(
    () => db.texts.filter(({ name }) => name.startsWith('draft/')).sortBy('updatedAt'),
    [],
  );
  const draftedAt = $derived(new Map(drafts.current?.map((one) => [one.problemId, one.updatedAt])));
  const ready = $derived(history.ready && plans.ready && drafts.current !== undefined);

  const { standings } = $derived(history);
  const plan = $derived(followedPlan(plans.all, standings, settings.goal));
  const planned = $derived(standingsIn(plan.stages, standings));
  const queued = $derived(
    upsolvingQueue(contests.all(), history.submissions, history.marks, Date.now()).map(
      ({ problemId }) => problemId,
    ),
  );
  const { due, upsolve, begun, share, done, extra, pace } = $derived(
    agendaOf(standings, planned, plan.target, draftedAt, today(), queued),
  );

  $effect(() => noteOpenedPlan(plan.id));

  /** The plan becomes the goal, or taking its date away could put another in its place. */
  function setTarget(day: string): void {
    const { id } = plan;
    changeSettings({ goal: id });
    plans.set('target', id, day);
  }

  function verbOf(one: Standing): string | undefined {
    if (isToDo(one))
      return one.status === 'attempted' || draftedAt.has(one.id) ? 'Carry on' : 'Start';
  }
</script>

<div class="page stack loose" aria-busy={!ready}>
  <div class="row">
    <h1>Today</h1>
    <a class="button push" href={LIST_HREF}>See the full list</a>
  </div>
  <StorageTrouble />
  {#if history.submissions.length > 0}<KeepItSafe />{/if}
  {#if ready}
    {#if due.length > 0}
      <section class="stack" aria-label="Due for review">
        <h2>
          Due for review <span class="caption">{due.length} to solve again from scratch</span>
        </h2>
        <Tasks rows={due} verbOf={() => 'Review'} hrefOf={reviewHref} limit={4} />
      </section>
    {/if}
    {#if upsolve.length > 0}
      <section class="stack" aria-label="To upsolve">
        <h2>To upsolve <span class="caption">left unsolved in your contests</span></h2>
        <Tasks rows={upsolve} verbOf={() => 'Upsolve'} limit={3} />
      </section>
    {/if}
    {#if begun.length > 0}
      <section class="stack" aria-label="In progress">
        <h2>In progress <span class="caption">{begun.length}</span></h2>
        <Tasks rows={begun} {verbOf} limit={3} />
      </section>
    {/if}
    <section class="stack" aria-label="From your plan">
      <h2>
        {pace && pace.days > 0 ? 'Today’s problems from' : 'Next in'}
        <a href={planHref(plan.id)}>{plan.title}</a>
      </h2>
      {#if done.length + share.length > 0}<Tasks rows={[...done, ...share]} {verbOf} />{/if}
      {#if extra}
        <p class="soft">
          You are done for today. One more? <a href={problemHref(extra.id)}>{extra.title}</a>
        </p>
      {:else if planned.length === 0}
        <p class="soft">This list is empty. <a href={planHref(plan.id)}>Add problems to it.</a></p>
      {:else if share.length === 0}
        <p class="soft">Nothing is left to solve in it. Choose another goal below.</p>
      {/if}
    </section>
    <section class="card goal stack" aria-label="Your goal">
      <div class="row fields">
        <label class="row">
          <span class="caption">Goal</span>
          <select
            value={plan.id}
            onchange={({ currentTarget }) => changeSettings({ goal: currentTarget.value })}
          >
            {#each plans.all as { id, title } (id)}<option value={id}>{title}</option>{/each}
          </select>
        </label>
        <DateField label="Finish by" value={plan.target ?? ''} onchange={setTarget} />
      </div>
      <p class="soft" aria-live="polite">
        {pace ? showPace(pace) : 'Set a date to see how many problems a day that takes.'}
      </p>
      <Meter title={plan.title} standings={planned} />
    </section>
    {#if !standings.some(({ status }) => status === 'elsewhere')}<p class="soft">
        Solved problems elsewhere? <a href="#/history">Bring your history</a>, and plans will skip
        them.
      </p>{/if}
  {/if}
</div>

<style>
  .page {
    max-width: 820px;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  h2 a {
    color: inherit;
  }
  h2 .caption {
    margin-left: 6px;
  }
  .goal {
    padding: 16px;
  }
  .fields {
    gap: 8px 24px;
  }
  select {
    max-width: 220px;
  }
</style>
