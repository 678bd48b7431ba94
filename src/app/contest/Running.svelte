<script lang="ts">
  import FileX from '@lucide/svelte/icons/file-x';
  import { onDestroy, untrack } from 'svelte';
  import { letterOf } from '../../progress/contest.ts';
  import type { Contest } from '../../storage/records.ts';
  import { listingOf } from '../state/library.svelte.ts';
  import { toast } from '../state/toasts.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import OpenProblem from '../workspace/OpenProblem.svelte';
  import ContestBar from './ContestBar.svelte';
  import { recordVisit } from './record.ts';
  import { showSubmit } from './words.ts';

  const props: { contest: Contest } = $props();
  const contest = untrack(() => props.contest);

  const ids = contest.problems.map(({ id }) => id);
  let openId = $state(
    contest.visits.findLast(({ problemId }) => ids.includes(problemId!))?.problemId ?? ids[0],
  );

  /** Of two tabs, the time goes to the one that was used last. */
  const arrive = () => recordVisit(contest, openId);

  function leave(): void {
    if (contest.visits.at(-1)?.problemId === openId) recordVisit(contest);
  }

  $effect(() => {
    void openId;
    untrack(arrive);
  });
  onDestroy(leave);

  const told = contest.submits.map(({ submissionId }) => submissionId);
  $effect(() => {
    for (const submit of contest.submits) {
      const { submissionId, problemId } = submit;
      if (told.includes(submissionId)) continue;
      told.push(submissionId);
      if (problemId !== openId)
        toast(`${letterOf(ids.indexOf(problemId))}: ${showSubmit(submit)}.`);
    }
  });
</script>

<svelte:window
  onfocus={arrive}
  onpageshow={arrive}
  onpointerdowncapture={arrive}
  onkeydowncapture={arrive}
  onpagehide={leave}
/>

<ContestBar {contest} bind:openId />
<div role="tabpanel" aria-label="Problem {letterOf(ids.indexOf(openId))}">
  {#each [openId] as id (id)}
    {#if listingOf(id)}
      <OpenProblem {id} session={contest} />
    {:else}
      <h1 class="unseen">Contest</h1>
      <Empty
        icon={FileX}
        title="This problem is not here"
        text="It may have been deleted. You can restore it, with your code, under Deleted problems on the Add a problem page."
      />
    {/if}
  {/each}
</div>

<style>
  div {
    /* The bar, and the gap below it. */
    --above-workspace: 48px;
  }
</style>
