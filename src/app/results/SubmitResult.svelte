<script lang="ts">
  import { numeral, showBytes } from '../../../judge/text.ts';
  import type { WholeSubmission } from '../../storage/submissions.ts';
  import CaseDetail from './CaseDetail.svelte';
  import ErrorMessage from './ErrorMessage.svelte';

  let { submission }: { submission: WholeSubmission } = $props();

  const { report } = $derived(submission);
</script>

<div class="stack">
  {#if report.verdict === 'accepted'}
    <p>{numeral(report.gas)} gas, and {showBytes(submission.memory)} of memory at the peak.</p>
  {:else if report.verdict === 'compile-error'}
    <ErrorMessage message={report.failure.message} line={report.failure.line} />
  {:else}
    <CaseDetail result={report.failure} />
  {/if}
</div>
