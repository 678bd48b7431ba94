<script lang="ts">
  import BookmarkCheck from '@lucide/svelte/icons/bookmark-check';
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import { type JsonText, typeOfValue } from '../../../judge/base/json.ts';
  import { INPUT_LIMIT } from '../../../judge/base/limits.ts';
  import { forgetOutput, keepOutput, keptOutput } from '../workspace/kept-outputs.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getTexts } from '../workspace/texts.ts';

  let { input, actual }: { input: { digest: string }; actual: JsonText } = $props();

  /** As JSON, a line break takes two characters. */
  const LONGEST = 2 * INPUT_LIMIT;

  const problem = getProblem();
  const texts = getTexts();
  const kept = $derived(keptOutput(problem.id, input));
  const isKept = $derived(kept === actual);
</script>

{#if actual.length > LONGEST}
  <span class="caption">This output is too large to keep as the expected one.</span>
{:else if typeOfValue(actual) !== 'other'}
  <button
    class="button small"
    aria-pressed={isKept}
    onclick={() => (isKept ? forgetOutput(texts, input) : keepOutput(texts, input, actual))}
  >
    {#if isKept}<BookmarkCheck />Kept as expected{:else}<BookmarkPlus />
      {kept ? 'Expect this output instead' : 'Keep as expected'}{/if}
  </button>
{/if}
