<!-- Without an `id`: the contest that is running, or the debrief that has not been seen, or else a new one. -->
<script lang="ts">
  import FileX from '@lucide/svelte/icons/file-x';
  import { untrack } from 'svelte';
  import { contestHref } from '../state/route.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import { contests, isRunning, runningContest } from './contests.svelte.ts';
  import Debrief from './Debrief.svelte';
  import { resumeJudging } from './judging.ts';
  import NewContest from './NewContest.svelte';
  import Running from './Running.svelte';

  let { id }: { id?: string } = $props();

  const contest = $derived.by(() => {
    if (id) return contests.known.get(id);
    const latest = runningContest() ?? contests.all().at(-1);
    return latest?.closed ? undefined : latest;
  });

  /** It outlasts `closed`, which another tab may be the first to set. */
  let shownId: string | undefined;

  // A debrief has an address of its own, which leaves this one free for the next contest.
  $effect(() => {
    shownId = contest?.id ?? shownId;
    if (!id && shownId && !(contest && isRunning(contest))) location.replace(contestHref(shownId));
  });

  $effect(() => {
    if (contest) untrack(() => resumeJudging(contest));
  });
</script>

<!-- A list of one, so that a page that is closing still sees its own contest. -->
{#each contest ? [contest] : [] as one (one.id)}
  {#if isRunning(one)}<Running contest={one} />{:else if id}<Debrief contest={one} />{/if}
{:else}
  {#if id}
    <h1 class="unseen">Contest</h1>
    <Empty
      icon={FileX}
      title="This contest is not in this browser"
      text="An export or a folder brings it from the browser where it was held."
    >
      <a class="button" href={contestHref()}>Set up a contest</a>
    </Empty>
  {:else}<NewContest />{/if}
{/each}
