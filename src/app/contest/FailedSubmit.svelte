<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug';
  import { onDestroy, untrack } from 'svelte';
  import { messageOf } from '../../../judge/base/fault.ts';
  import { numeral } from '../../../judge/base/text.ts';
  import { isRejected, PENALTY_MINUTES, type ProblemScore } from '../../progress/contest.ts';
  import type { Contest, ContestSubmit, WholeSubmission } from '../../storage/records.ts';
  import { ask } from '../judging/client.ts';
  import { announceArrival } from '../own/arrival.ts';
  import { problemHref } from '../state/route.svelte.ts';
  import Busy from '../ui/Busy.svelte';
  import Notice from '../ui/Notice.svelte';
  import { showClock } from '../ui/time.ts';
  import VerdictBadge from '../ui/VerdictBadge.svelte';
  import type { OpenSpec } from '../workspace/problem.ts';
  import { explained, loadSubmission } from './explaining.ts';
  import WhyItFailed from './WhyItFailed.svelte';

  type Props = { contest: Contest; problem: ProblemScore; submit: ContestSubmit };

  let { contest, problem, submit }: Props = $props();

  const { problemId, submissionId } = untrack(() => submit);
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  let shown = $state.raw<{ spec: OpenSpec; submission: WholeSubmission }>();
  let isExplaining = $state(true);
  let fault = $state<string>();

  /** The case as it failed is on show while a smaller one is sought. */
  async function load(): Promise<void> {
    const [spec, submission] = await Promise.all([
      ask('open', { problemId }),
      loadSubmission(submissionId),
    ]);
    shown = { spec, submission };
    shown = { spec, submission: await explained(submission, leaving.signal) };
  }

  load()
    .catch((error) => (fault = messageOf(error)))
    .finally(() => (isExplaining = false));
</script>

<article class="stack">
  <div class="row">
    <h3>{problem.letter} at {showClock(submit.sentAt - contest.startedAt)}</h3>
    <VerdictBadge verdict={submit.verdict} />
    <span class="soft">
      {#if isRejected(submit)}on case {numeral(submit.passed + 1)},{/if}
      {isRejected(submit) && problem.accepted
        ? `which cost ${PENALTY_MINUTES} minutes`
        : 'with no penalty'}
    </span>
    <span class="push"></span>
    {#if isExplaining}<Busy text="Explaining…" />{/if}
    {#if shown}
      <a
        class="button small"
        href={problemHref(problemId)}
        title="Open it on the problem’s page, with the bug finder and the replay"
        onclick={() => announceArrival({ problemId, submission: shown!.submission })}
      >
        <Bug />Find the bug
      </a>
    {/if}
  </div>
  {#if fault}<Notice tone="warning">It could not be explained. {fault}</Notice>{/if}
  {#if shown}<WhyItFailed {...shown} isSolved={!!problem.accepted} />{/if}
</article>

<style>
  article {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
</style>
