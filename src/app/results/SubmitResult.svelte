<script lang="ts">
  import { numeral } from '../../../judge/base/text.ts';
  import { tellLeftOut } from '../../../judge/judging/left-out.ts';
  import { tellThinning } from '../../../judge/judging/thinning.ts';
  import { isComparable, metSamplesOnly } from '../../progress/standing.ts';
  import type { WholeSubmission } from '../../storage/records.ts';
  import Success from '../compare/Success.svelte';
  import Growth from '../complexity/Growth.svelte';
  import Notice from '../ui/Notice.svelte';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import ErrorMessage from './ErrorMessage.svelte';
  import Failure from './Failure.svelte';
  import SamplesPassed from './SamplesPassed.svelte';
  import Warnings from './Warnings.svelte';

  let { submission }: { submission: WholeSubmission } = $props();

  const problem = getProblem();
  const practice = getPractice();
  const { report } = $derived(submission);
  const leftOut = $derived(tellLeftOut(problem, submission.language));
</script>

<div class="stack">
  <Warnings warnings={report.warnings} />
  {#if report.verdict === 'compile-error'}
    <ErrorMessage message={report.failure.message} line={report.failure.line} />
  {:else if report.verdict !== 'accepted'}
    {#if problem.own && problem.groups.length > 1 && problem.groups.includes(report.group)}
      <p class="soft">This case is in the group <code>{report.group}</code>.</p>
    {/if}
    <Failure failure={report.failure} solution={submission} />
  {:else if metSamplesOnly(submission, problem)}
    <SamplesPassed {submission} />
  {:else if practice.asksComplexity}
    <p class="soft">
      How it compares is shown once you have answered the question above, or skipped it.
    </p>
  {:else if isComparable(submission, problem)}
    <Growth {submission} />
    {#if report.thinning}<Notice>{tellThinning(report.thinning)}</Notice>{/if}
    <Success {submission} />
    {#if leftOut}<p class="soft">{leftOut}</p>{/if}
  {:else}
    <Growth {submission} />
    <Notice>
      Accepted {submission.suiteHash === problem.suiteHash
        ? 'by an earlier version of the judge'
        : 'on earlier tests'}, with {numeral(report.gas)} gas. That figure cannot be compared with new
      submissions.
    </Notice>
  {/if}
</div>
