<script lang="ts">
  import { numeral } from '../../../judge/base/text.ts';
  import { minuteOf } from '../../progress/contest.ts';
  import { debriefOf, remarksOn } from '../../progress/debrief.ts';
  import type { Contest } from '../../storage/records.ts';
  import { openHistory } from '../state/history.svelte.ts';
  import { contestHref } from '../state/route.svelte.ts';
  import Busy from '../ui/Busy.svelte';
  import Notice from '../ui/Notice.svelte';
  import StorageTrouble from '../ui/StorageTrouble.svelte';
  import { showClock, showMoment } from '../ui/time.ts';
  import FailedSubmit from './FailedSubmit.svelte';
  import { beingJudged } from './judging.ts';
  import { updateContest } from './record.ts';
  import Scoreboard from './Scoreboard.svelte';
  import Timeline from './Timeline.svelte';
  import Upsolving from './Upsolving.svelte';
  import { showMinutes } from './words.ts';

  let { contest }: { contest: Contest } = $props();

  const history = openHistory();
  const debrief = $derived(debriefOf(contest));
  const failed = $derived(
    debrief.problems.flatMap((problem) =>
      problem.submits.flatMap((submit) => (submit === problem.accepted ? [] : { problem, submit })),
    ),
  );
  const figures = $derived({
    Solved: `${debrief.solved} of ${debrief.problems.length}`,
    Penalty: numeral(debrief.penalty),
    'Failed submits': failed.length,
    'Time used': showClock(debrief.lengthMs),
  });

  $effect(() => {
    if (!contest.closed) updateContest(contest, { closed: true });
  });
</script>

<svelte:head><title>Debrief · Frontier</title></svelte:head>

<div class="page stack">
  <div class="row">
    <div class="title">
      <h1>Debrief: {contest.title}</h1>
      <p class="soft">
        {showMoment(contest.startedAt)}, {showMinutes(minuteOf(contest, contest.deadline))}.
        {contest.stoppedAt ? 'You ended it early.' : 'The time ran out.'}
      </p>
    </div>
    <a class="button" href={contestHref()}>New contest</a>
  </div>
  <StorageTrouble />
  {#if beingJudged(contest).length > 0}
    <p><Busy text="A submission that was sent in time is still being judged, and will count…" /></p>
  {/if}
  <dl class="card">
    {#each Object.entries(figures) as [name, figure] (name)}
      <div>
        <dt class="caption">{name}</dt>
        <dd>{figure}</dd>
      </div>
    {/each}
  </dl>
  {#if debrief.problems.some(({ accepted }) => accepted?.samplesOnly)}
    <Notice>
      Where a problem has only its samples, passing them counted as a solve. Many wrong programs
      pass them too: submit to the problem’s own judge, or press Stress on its page.
    </Notice>
  {/if}

  <section class="card stack" aria-label="Timeline">
    <h2>Timeline</h2>
    <Timeline {contest} {debrief} />
  </section>

  <section class="card stack" aria-label="Time and penalties">
    <h2>Where the time and penalties went</h2>
    <Scoreboard {contest} {debrief} />
    {#if remarksOn(debrief).length > 0}<ul class="soft">
        {#each remarksOn(debrief) as remark (remark)}<li>{remark}</li>{/each}
      </ul>{/if}
  </section>

  {#if history.ready}<Upsolving {history} only={contest} />{/if}

  <section class="card stack" aria-label="Failed submits">
    <h2>Failed submits</h2>
    {#each failed as { problem, submit } (submit.submissionId)}
      <FailedSubmit {contest} {problem} {submit} />
    {:else}
      <p class="soft">No submit failed.</p>
    {/each}
  </section>
</div>

<style>
  .card {
    padding: 16px;
  }
  .title {
    flex: 1 1 240px;
    overflow-wrap: anywhere;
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
  ul {
    margin: 0;
    padding-left: 18px;
  }
</style>
