<script lang="ts">
  import { standingOf } from '../../progress/standing.ts';
  import { withDetail } from '../../storage/submissions.ts';
  import Notice from '../ui/Notice.svelte';
  import { getDesk } from '../workspace/desk.svelte.ts';

  const desk = getDesk();
  const { status, stale, accepted } = $derived(standingOf(desk.problem, desk.submissions, []));

  async function judgeAgain(): Promise<void> {
    const { source, language } = await withDetail(
      desk.submissions.find(({ verdict }) => verdict === 'accepted')!,
    );
    desk.view.console = 'result';
    desk.attempts.submit({ source, language });
  }
</script>

{#if status === 'solved' && accepted.length === 0}
  <Notice>
    {stale
      ? 'Your solution was accepted on earlier tests. The hidden cases have changed since.'
      : 'Your solution was measured by an earlier engine, whose gas cannot be compared with today’s.'}
    {#snippet actions()}<button
        class="button small"
        disabled={desk.attempts.busy}
        onclick={judgeAgain}
      >
        Judge it again
      </button>{/snippet}
  </Notice>
{/if}
