<!-- What Run will do with an input for which the problem has no answer. -->
<script lang="ts">
  import type { Unanswered } from '../../../judge/problem/typed/any-input.ts';
  import { showAnswer } from '../../../judge/problem/typed/show-args.ts';
  import Value from '../results/Value.svelte';
  import Notice from '../ui/Notice.svelte';
  import { keepOutput, keptOutput } from './kept-outputs.ts';
  import { getProblem } from './problem.ts';
  import Watch from './Watch.svelte';

  let { input }: { input: Unanswered } = $props();

  const problem = getProblem();
  const expected = $derived(input.claimed ?? keptOutput(problem.id, input));
</script>

{#if input.note}<Notice>{input.note}</Notice>{/if}
{#if expected}<Value label="Expected" text={showAnswer(problem.calling, expected)} />{/if}
<div class="row">
  {#if !expected}
    <span class="soft">Run shows your output for this input, with nothing to compare.</span>
  {:else if !input.claimed}
    <span class="soft">You kept this from a run.</span>
    <button class="button small" onclick={() => keepOutput(problem.id, input)}>Forget it</button>
  {/if}
  <span class="push"><Watch args={input.args} isOnlyReplay /></span>
</div>

<style>
  .row {
    font-size: 13px;
  }
</style>
