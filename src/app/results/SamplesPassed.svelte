<script lang="ts">
  import { showGas } from '../../../judge/base/text.ts';
  import type { Submission } from '../../storage/records.ts';
  import { furtherTesting } from '../own/further-testing.ts';
  import { getProblem } from '../workspace/problem.ts';

  let { submission }: { submission: Submission } = $props();

  const problem = getProblem();
</script>

<div class="stack tight">
  <p class="lead">
    It passes the {submission.total === 1 ? 'sample' : 'samples'}, with {showGas(submission.gas)} gas.
  </p>
  <p class="soft">
    Many wrong programs do too, so this does not count as solving the problem.
    {#if problem.own?.isSamplesOnly}
      {furtherTesting(problem)}
    {:else}The problem has more cases now: submit again.{/if}
  </p>
</div>

<style>
  .lead {
    font-size: 15px;
    font-weight: 600;
  }
</style>
