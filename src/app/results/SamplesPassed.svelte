<script lang="ts">
  import { showGas } from '../../../judge/base/text.ts';
  import type { Submission } from '../../storage/records.ts';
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
      To test further, press Stress and write a brute force and a generator, or
      <a href="#/edit/{problem.id}">give the problem a reference and a generator</a>.
    {:else}The problem has more cases now: submit again.{/if}
  </p>
</div>

<style>
  .lead {
    font-size: 15px;
    font-weight: 600;
  }
</style>
