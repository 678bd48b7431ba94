<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { letterOf } from '../../progress/contest.ts';
  import { NOT_UPSOLVING, upsolvingQueue } from '../../progress/upsolving.ts';
  import type { Contest } from '../../storage/records.ts';
  import { changeMarks } from '../marks/change-marks.ts';
  import type { openHistory } from '../state/history.svelte.ts';
  import { listingOf } from '../state/library.svelte.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { contests } from './contests.svelte.ts';

  /** Without `only`, it has the queue of all contests. */
  let { history, only }: { history: ReturnType<typeof openHistory>; only?: Contest } = $props();

  const queue = $derived(
    upsolvingQueue(only ? [only] : contests.all(), history.submissions, history.marks, Date.now())
      .filter(({ problemId }) => listingOf(problemId))
      .map(({ problemId, contest }) => ({
        id: problemId,
        title: listingOf(problemId)!.title,
        letter: letterOf(contest.problems.findIndex(({ id }) => id === problemId)),
        from: contest.title,
      })),
  );

  const drop = (problemId: string, title: string) =>
    changeMarks([{ set: NOT_UPSOLVING, problemId, isIn: true }], `${title} is out of the queue.`);
</script>

<section class="card stack" aria-label="To upsolve">
  <h2>To upsolve</h2>
  {#each queue as { id, title, letter, from } (id)}
    <div class="row">
      <span class="name">
        {title} <span class="caption">{only ? `Problem ${letter}` : `${letter} of ${from}`}</span>
      </span>
      <a class="button small" href={problemHref(id)} aria-label="Upsolve {title}">Upsolve</a>
      <IconButton
        small
        icon={X}
        label="Take {title} out of the queue"
        onclick={() => drop(id, title)}
      />
    </div>
  {:else}
    <p class="soft">Nothing is left to upsolve.</p>
  {/each}
  {#if queue.length > 0}<p class="caption">
      Each stays here and on Today until it is accepted. Its page has its hints, and your code from
      the contest.
    </p>{/if}
</section>

<style>
  section {
    padding: 16px;
  }
  .name {
    flex: 1 1 120px;
    overflow-wrap: anywhere;
  }
  .name .caption {
    margin-left: 6px;
  }
</style>
