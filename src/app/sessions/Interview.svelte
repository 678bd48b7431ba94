<script lang="ts">
  import FileX from '@lucide/svelte/icons/file-x';
  import { counted } from '../../../judge/base/text.ts';
  import { DIFFICULTIES, OWN_TRACK } from '../../../judge/problem/listing.ts';
  import { stagesOf } from '../../progress/plans.ts';
  import { cutOff } from '../../progress/session.ts';
  import { isDue, isSolved } from '../../progress/standing.ts';
  import { standingsIn } from '../../progress/supplied-plans.ts';
  import { openPlans } from '../plans/plans.svelte.ts';
  import { openHistory, today } from '../state/history.svelte.ts';
  import { allTracks, listingOf } from '../state/library.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Notice from '../ui/Notice.svelte';
  import OpenProblem from '../workspace/OpenProblem.svelte';
  import { findSession, startSession, updateSession } from './sessions.svelte.ts';

  const history = openHistory();
  let session = $state(findSession('interview'));
  /** Another tab may start one while this page waits. */
  const elsewhere = $derived(findSession('interview'));
  let minutes = $state(30);

  const plans = openPlans();
  const wanted = $state({ plan: '', track: '', difficulty: '' });

  const stages = $derived(
    plans.all.find(({ id }) => id === wanted.plan)?.stages ??
      stagesOf(
        history.standings.map(({ id }) => id),
        history.standings,
      ),
  );
  // One's own problems may have samples alone, so they are drawn only when asked for.
  const isWanted = ({ track }: { track: string }): boolean =>
    wanted.track ? track === wanted.track : wanted.plan !== '' || track !== OWN_TRACK;
  const fitting = $derived(
    standingsIn(stages.filter(isWanted), history.standings).filter(
      ({ difficulty, isSkipped }) => !isSkipped && ['', difficulty].includes(wanted.difficulty),
    ),
  );
  const open = $derived(fitting.filter((one) => !isSolved(one) || isDue(one, today())));

  const pool = $derived.by(() => {
    if (fitting.length === 0)
      return `No problem fits that choice${history.standings.some(({ isSkipped }) => isSkipped) ? ', leaving out those that you skip' : ''}.`;
    if (open.length === 0)
      return 'All of these are solved and none is due, so it is drawn from them all.';
    return `It is drawn from the ${counted(open.length, 'problem')} that you have not solved or that ${open.length === 1 ? 'is' : 'are'} due.`;
  });

  function leave(): void {
    const ended = session!.ended ?? {
      at: Math.min(Date.now(), cutOff(session!)),
      solved: false,
      isAbandoned: true,
    };
    updateSession(session!, { ended, closed: true });
    session = undefined;
  }

  function start(): void {
    const from = open.length > 0 ? open : fitting;
    session = startSession('interview', from[Math.floor(Math.random() * from.length)].id, minutes);
  }
</script>

<svelte:head><title>Interview · Frontier</title></svelte:head>

{#if session && !listingOf(session.problemId)}
  <h1 class="unseen">Interview</h1>
  <Empty
    icon={FileX}
    title="This interview’s problem is not here"
    text="It may have been deleted. You can restore it, with your code, under Deleted problems on the Add a problem page."
  >
    <button class="button primary" onclick={leave}>Start another interview</button>
  </Empty>
{:else if session}
  <OpenProblem id={session.problemId} {session} />
{:else}
  <div class="page">
    <div class="card stack">
      <h1>Interview</h1>
      <p class="soft">
        One random problem against the clock, from a blank editor. Tags, difficulty, hints and
        completion are hidden until the end, when you are asked for your solution’s complexity. Your
        drafts are untouched, and the clock keeps running if you reload or leave.
      </p>
      <div class="row choices">
        <select aria-label="Plan" bind:value={wanted.plan} onchange={() => (wanted.track = '')}>
          <option value="">Any plan</option>
          {#each plans.all as { id, title } (id)}<option value={id}>{title}</option>{/each}
        </select>
        <select aria-label="Track" bind:value={wanted.track}>
          <option value="">Any track</option>
          {#each stages as { track } (track)}<option value={track}>
              {allTracks()[track].title}
            </option>{/each}
        </select>
        <select aria-label="Difficulty" bind:value={wanted.difficulty}>
          <option value="">Any difficulty</option>
          {#each DIFFICULTIES as level (level)}<option value={level}>
              {level[0].toUpperCase() + level.slice(1)}
            </option>{/each}
        </select>
      </div>
      <p class="soft" aria-live="polite" style:visibility={history.ready ? null : 'hidden'}>
        {pool}
      </p>
      {#if elsewhere && !elsewhere.ended}
        <Notice>
          An interview is running in another tab, or on another device.
          {#snippet actions()}
            <button class="button primary" onclick={() => (session = elsewhere)}>
              Go on with it here
            </button>
          {/snippet}
        </Notice>
      {:else}
        <div class="row">
          <select aria-label="Length" bind:value={minutes}>
            {#each [15, 30, 45, 60] as length (length)}<option value={length}>
                {length} minutes
              </option>{/each}
          </select>
          <button
            class="button primary"
            disabled={!history.ready || fitting.length === 0}
            onclick={start}
          >
            Start
          </button>
        </div>{/if}
    </div>
  </div>
{/if}

<style>
  .card {
    max-width: 520px;
    margin: 0 auto;
    padding: 24px;
  }
  .choices select {
    flex: 1 1 130px;
    width: 130px;
  }
</style>
