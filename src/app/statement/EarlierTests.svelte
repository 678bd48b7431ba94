<script lang="ts">
  import { standingOf } from '../../progress/standing.ts';
  import { withDetail } from '../../storage/submissions.ts';
  import Notice from '../ui/Notice.svelte';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getView } from '../workspace/view.svelte.ts';

  const problem = getProblem();
  const practice = getPractice();
  const attempts = getAttempts();
  const view = getView();
  const { status, stale, accepted } = $derived(standingOf(problem, practice.submissions, []));

  async function judgeAgain(): Promise<void> {
    const { source, language } = await withDetail(
      practice.submissions.find(({ verdict }) => verdict === 'accepted')!,
    );
    view.console = 'result';
    attempts.submit({ source, language });
  }
</script>

{#if status === 'solved' && accepted.length === 0}
  <Notice>
    {stale
      ? 'Your solution was accepted on earlier tests. The hidden cases have changed since.'
      : 'An earlier version of the judge measured your solution, so its gas cannot be compared with new submissions.'}
    {#snippet actions()}<button class="button small" disabled={attempts.busy} onclick={judgeAgain}>
        Judge it again
      </button>{/snippet}
  </Notice>
{/if}
