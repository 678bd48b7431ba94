<script lang="ts">
  import type { WholeSubmission } from '../../storage/records.ts';
  import SourceLines from '../results/SourceLines.svelte';
  import Hint from '../ui/Hint.svelte';
  import { getDrafts } from '../workspace/drafts.ts';
  import { getView } from '../workspace/view.svelte.ts';
  import BetterApproach from './BetterApproach.svelte';
  import GrowthChart from './GrowthChart.svelte';
  import Headline from './Headline.svelte';
  import { measureOnShow, measuringOf } from './measuring.svelte.ts';

  let { submission }: { submission: WholeSubmission } = $props();

  const drafts = getDrafts();
  const view = getView();

  measureOnShow(() => submission);
  const { kind, complexity } = $derived(measuringOf(submission));

  // Any edit may move the cost to other lines.
  const isDraft = $derived(drafts.current.source === submission.source);
  $effect(() => {
    if (!isDraft || !complexity) return;
    const measured = submission;
    view.markLines?.(measured, complexity.lines, 'costly');
    return () => view.markLines?.(measured, []);
  });
</script>

{#if complexity || kind !== 'done'}
  <section class="stack tight" aria-label="Growth">
    <Headline {submission} />
    {#if complexity}
      {const { details, memory, lines, points, better } = $derived(complexity)}
      <div class="body">
        <div class="stack tight">
          <p class="soft"><Hint text={details.join(' ')} /></p>
          {#if lines.length > 0}<SourceLines solution={submission} {lines} />{/if}
          {#if memory}<p class="soft">{memory.text}</p>{/if}
          {#if better}<BetterApproach {better} solution={submission} />{/if}
        </div>
        {#if points.length > 1}<GrowthChart {points} />{/if}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    padding-bottom: 12px;
    border-bottom: 1px solid var(--line);
    font-size: 13px;
  }
  .body {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 8px 20px;
  }
  .body > div {
    flex: 1 1 260px;
    min-width: 0;
  }
</style>
