<!-- All that a Submit tells during a contest, beside the verdict and the case's number in the status. -->
<script lang="ts">
  import { counted } from '../../../judge/base/text.ts';
  import { minuteOf, PENALTY_MINUTES, scoreOf } from '../../progress/contest.ts';
  import type { Contest, WholeSubmission } from '../../storage/records.ts';
  import ErrorMessage from '../results/ErrorMessage.svelte';
  import { getProblem } from '../workspace/problem.ts';

  /** One that could not be judged has no `submission`. */
  let { contest, submission }: { contest: Contest; submission?: WholeSubmission } = $props();

  const problem = getProblem();
  const { letter, accepted, rejections, penalty } = $derived(
    scoreOf(contest).problems.find(({ id }) => id === problem.id)!,
  );
</script>

<div class="stack tight">
  {#if !submission}
    <p class="soft">
      The judge cannot tell whether that output is right, so this submit costs nothing.
      {#if problem.own?.isSamplesOnly}Run shows the sample, and why.{/if}
    </p>
  {:else if submission.report.verdict === 'compile-error'}
    <ErrorMessage {...submission.report.failure} />
    <p class="soft">Code that does not compile costs nothing.</p>
  {:else if accepted?.submissionId === submission.id}
    <p class="lead">{letter} is solved at minute {minuteOf(contest, accepted.sentAt)}</p>
    <p class="soft">
      Its penalty is {penalty}{rejections > 0
        ? `, with ${PENALTY_MINUTES * rejections} for ${counted(rejections, 'rejected submit')}`
        : ''}.
      {#if accepted.samplesOnly}It has only its samples here, which many wrong programs pass too.{/if}
    </p>
  {:else if accepted && submission.at > accepted.sentAt}
    <p class="soft">{letter} is solved already, so this submit changes nothing.</p>
  {:else if accepted}
    <p class="lead">{letter} is solved by a later submit</p>
    <p class="soft">This one added {PENALTY_MINUTES} minutes to its penalty.</p>
  {:else}
    <p class="lead">{letter} is not solved yet</p>
    <p class="soft">
      If you solve it, this submit adds {PENALTY_MINUTES} minutes to its penalty. The case, and why it
      failed, wait for the debrief.
    </p>
  {/if}
</div>

<style>
  .lead {
    font-size: 15px;
    font-weight: 600;
  }
</style>
