<script lang="ts">
  import { isInteractive } from '../../../judge/problem/calling.ts';
  import type { Answered } from '../../../judge/problem/typed/answer-cases.ts';
  import { showAnswer } from '../../../judge/problem/typed/show-args.ts';
  import Walkthrough from '../statement/Walkthrough.svelte';
  import Notice from '../ui/Notice.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import Watch from '../workspace/Watch.svelte';
  import Value from './Value.svelte';

  let { answered }: { answered: Answered } = $props();

  const { calling } = getProblem();
</script>

{#if answered.note}<Notice>{answered.note}</Notice>{/if}
{#if !isInteractive(calling)}<Value
    label="Expected"
    text={showAnswer(calling, answered.expected)}
  />{/if}
<div class="row"><Watch args={answered.args} /></div>
<Walkthrough {answered} />
