<script lang="ts">
  import BookmarkCheck from '@lucide/svelte/icons/bookmark-check';
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import { type JsonText, typeOfValue } from '../../../judge/base/json.ts';
  import { keepOutput, keptOutput } from '../workspace/kept-outputs.ts';
  import { getProblem } from '../workspace/problem.ts';

  let { input, actual }: { input: { digest: string }; actual: JsonText } = $props();

  const problem = getProblem();
  const kept = $derived(keptOutput(problem.id, input));
  const isKept = $derived(kept === actual);
</script>

{#if typeOfValue(actual) !== 'other'}
  <button
    class="button small"
    aria-pressed={isKept}
    onclick={() => keepOutput(problem.id, input, isKept ? undefined : actual)}
  >
    {#if isKept}<BookmarkCheck />Kept as expected{:else}<BookmarkPlus />
      {kept ? 'Expect this output instead' : 'Keep as expected'}{/if}
  </button>
{/if}
