<script lang="ts">
  import type { Answered } from '../../../judge/problem/typed/answer-cases.ts';
  import Walkthrough from '../statement/Walkthrough.svelte';
  import Notice from '../ui/Notice.svelte';
  import Watch from '../workspace/Watch.svelte';
  import Value from './Value.svelte';

  let { answered }: { answered: Answered } = $props();
</script>

{#if answered.note}<Notice>{answered.note}</Notice>{/if}
<Value label="Expected" text={answered.expected} />
<div class="row"><Watch args={answered.args} /></div>
<Walkthrough {answered} />
