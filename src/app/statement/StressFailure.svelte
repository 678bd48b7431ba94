<script lang="ts">
  import { standingOf } from '../../progress/standing.ts';
  import type { Submission } from '../../storage/records.ts';
  import { withDetail } from '../../storage/submissions.ts';
  import Notice from '../ui/Notice.svelte';
  import { showMoment } from '../ui/time.ts';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getView } from '../workspace/view.svelte.ts';

  const problem = getProblem();
  const practice = getPractice();
  const attempts = getAttempts();
  const view = getView();
  const { refutedBy } = $derived(standingOf(problem, practice.submissions, []));

  async function show(submission: Submission): Promise<void> {
    attempts.revisit(await withDetail(submission));
    view.console = 'result';
  }
</script>

{#if refutedBy && !practice.isSession}
  <div>
    <Notice tone="warning">
      Stress found a case that your code failed ({showMoment(refutedBy.at)}), and no submission has
      passed since.
      {#snippet actions()}<button class="button small" onclick={() => show(refutedBy)}>
          Show it
        </button>{/snippet}
    </Notice>
  </div>
{/if}

<style>
  div {
    max-width: 760px;
    margin-bottom: 12px;
  }
</style>
