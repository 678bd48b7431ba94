<script lang="ts">
  import { withDetail } from '../../storage/submissions.ts';
  import Notice from '../ui/Notice.svelte';
  import { getDesk } from '../workspace/desk.svelte.ts';

  const desk = getDesk();
  const accepted = $derived(desk.submissions.filter(({ verdict }) => verdict === 'accepted'));
  const isStale = $derived(
    accepted.length > 0 && accepted.every(({ suiteHash }) => suiteHash !== desk.problem.suiteHash),
  );

  async function judgeAgain(): Promise<void> {
    const { source, language } = await withDetail(accepted[0]);
    desk.view.console = 'result';
    desk.attempts.submit({ source, language });
  }
</script>

{#if isStale}
  <Notice>
    Your solution was accepted on earlier tests. The hidden cases have changed since.
    {#snippet actions()}<button class="button small" onclick={judgeAgain}>
        Judge it again
      </button>{/snippet}
  </Notice>
{/if}
