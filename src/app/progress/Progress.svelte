<script lang="ts">
  import Import from '@lucide/svelte/icons/import';
  import { counted, numeral } from '../../../judge/base/text.ts';
  import { DIFFICULTIES, type Listing } from '../../../judge/problem/listing.ts';
  import { countByDay, streakOn } from '../../progress/activity.ts';
  import { showDay } from '../../progress/days.ts';
  import { byDueDay, isDue, isSolved, recurringMistakes } from '../../progress/standing.ts';
  import { weakTracks } from '../../progress/weak-tracks.ts';
  import PastContests from '../contest/PastContests.svelte';
  import PastInterviews from '../sessions/PastInterviews.svelte';
  import { type openHistory, today } from '../state/history.svelte.ts';
  import { allTracks, listingOf } from '../state/library.svelte.ts';
  import { problemHref, reviewHref } from '../state/route.svelte.ts';
  import { settings } from '../state/settings.svelte.ts';
  import StorageTrouble from '../ui/StorageTrouble.svelte';
  import Calendar from './Calendar.svelte';
  import CostHistory from './CostHistory.svelte';
  import Meter from './Meter.svelte';
  import SlowerSolves from './SlowerSolves.svelte';
  import YourData from './YourData.svelte';

  let { history, isAtData }: { history: ReturnType<typeof openHistory>; isAtData: boolean } =
    $props();

  const LIST_LENGTH = 8;

  const { standings, submissions } = $derived(history);
  const activity = $derived(countByDay(submissions));
  const solved = $derived(standings.filter(({ status }) => status === 'solved'));
  const scheduled = $derived(byDueDay(standings));
  const elsewhere = $derived(standings.filter(({ status }) => status === 'elsewhere').length);
  const slower = $derived(solved.filter((one) => one.slower));
  const mistakes = $derived(recurringMistakes(submissions).slice(0, LIST_LENGTH));

  const figures = $derived({
    Solved: `${solved.length + elsewhere} of ${standings.length}`,
    ...(elsewhere > 0 && { 'Of those, elsewhere': elsewhere }),
    ...(slower.length > 0 && { 'Right but slower': slower.length }),
    Streak: counted(streakOn(today(), activity), 'day'),
    Submissions: numeral(submissions.length),
    'Due for review': scheduled.filter((one) => isDue(one, today())).length,
  });

  const isReady = $derived(history.ready);

  function showIfAsked(section: HTMLElement): void {
    if (isAtData && isReady) section.scrollIntoView();
  }
</script>

<svelte:head><title>Progress · Frontier</title></svelte:head>

{#snippet links(listings: Listing[])}
  {#each listings as { id, title }, index (id)}{index > 0 ? ', ' : ''}<a href={problemHref(id)}>
      {title}
    </a>{/each}
{/snippet}

<div class="page stack" aria-busy={!history.ready}>
  <div class="row">
    <h1>Progress</h1>
    <a class="button push" href="#/history"><Import />Bring your history</a>
  </div>
  <StorageTrouble />
  <dl class="card">
    {#each Object.entries(figures) as [name, figure] (name)}
      <div>
        <dt class="caption">{name}</dt>
        <dd>{figure}</dd>
      </div>
    {/each}
  </dl>

  <section class="card stack">
    <h2>Activity</h2>
    <Calendar {activity} />
  </section>

  <div class="columns">
    <section class="card stack">
      <h2>By track</h2>
      {#each Object.entries(allTracks()) as [track, { title }] (track)}
        <Meter {title} standings={standings.filter((one) => one.track === track)} />
      {/each}
    </section>
    <div class="stack side">
      {#if !settings.hideDifficulty}<section class="card stack">
          <h2>By difficulty</h2>
          {#each DIFFICULTIES as level (level)}
            <Meter title={level} standings={standings.filter((one) => one.difficulty === level)} />
          {/each}
        </section>{/if}
      {#if slower.length > 0}
        <section class="card stack" aria-label="Right but slower">
          <h2>Right but slower</h2>
          <SlowerSolves {slower} />
        </section>
      {/if}
      <section class="card stack">
        <h2>Weak patterns</h2>
        {#each weakTracks(standings).slice(0, LIST_LENGTH) as { track, tried, shaky } (track)}
          <p>
            <span class="mistake">{allTracks()[track].title}</span>
            {#each [true, false] as isGraded (isGraded)}
              {const some = $derived(shaky.filter((one) => isSolved(one) === isGraded))}
              {#if some.length > 0}
                <span class="soft">
                  {some.length} of {tried}
                  {isGraded ? 'last graded Hard or Again' : 'not solved yet'}:
                  {@render links(some)}.
                </span>
              {/if}
            {/each}
          </p>
        {:else}
          <p class="soft">
            None so far. A track shows here when at least two of its problems, and at least a third
            of those that you tried, are unsolved or graded Hard or Again.
          </p>
        {/each}
      </section>
      <section class="card stack">
        <h2>Mistakes that recur</h2>
        {#each mistakes as { id, count, problemIds } (id)}
          <p>
            <span class="mistake">{id.replaceAll('-', ' ')}</span>
            <span class="soft">
              {counted(count, 'time')}, in
              {@render links([...problemIds].flatMap((one) => listingOf(one) ?? []))}
            </span>
          </p>
        {:else}
          <p class="soft">None so far. A likely cause that is found twice shows here.</p>
        {/each}
      </section>
    </div>
  </div>

  <div class="columns">
    <section class="card stack">
      <h2>Cost over time</h2>
      <CostHistory {solved} />
    </section>
    <section class="card stack">
      <h2>Reviews</h2>
      {#each scheduled as one (one.id)}
        <div class="row">
          <a href={problemHref(one.id)}>{one.title}</a>
          {#if isDue(one, today())}
            <a class="button small push" href={reviewHref(one.id)} aria-label="Review {one.title}">
              Review
            </a>
          {:else}
            <span class="soft push">{showDay(one.due!, today())}</span>
          {/if}
        </div>
      {:else}
        <p class="soft">Each problem that you solve comes back here, at growing intervals.</p>
      {/each}
    </section>
  </div>

  <div class="columns">
    <PastContests />
    <PastInterviews {submissions} />
  </div>

  <section class="card stack" {@attach showIfAsked}>
    <h2>Your data</h2>
    <YourData />
  </section>
</div>

<style>
  .card {
    padding: 16px;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 12px;
  }
  dd {
    font-size: 20px;
    font-weight: 620;
    letter-spacing: -0.01em;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 12px;
  }
  .side {
    align-content: start;
  }
  .mistake {
    display: block;
    font-weight: 560;
    overflow-wrap: anywhere;
  }
  .mistake::first-letter {
    text-transform: uppercase;
  }
</style>
