<!-- How a solution is called, and how its answers are compared. -->
<script lang="ts">
  import { messageOf } from '../../../judge/base/fault.ts';
  import { examplesOf } from '../../../judge/own/examples.ts';
  import type { OwnProblem } from '../../../judge/own/format.ts';
  import { readLimits } from '../../../judge/own/limits.ts';
  import { readSignature } from '../../../judge/own/signature.ts';
  import Notice from '../ui/Notice.svelte';

  let { problem = $bindable() }: { problem: OwnProblem } = $props();

  const isFunction = $derived(problem.signature.trim() !== '');
  const unread = $derived(isFunction ? readLimits(problem.limits).unread : []);
  const complaint = $derived.by(() => {
    try {
      const examples = problem.examples.filter(
        ({ input, output }) => input.trim() && output.trim(),
      );
      examplesOf({ ...problem, examples }, readSignature(problem.signature, problem.limits));
    } catch (error) {
      return messageOf(error);
    }
  });

  const LIMITS_EXAMPLE = '2 <= nums.length <= 10^4\n-10^9 <= nums[i] <= 10^9';
</script>

<label class="stack tight">
  <span class="caption">Signature. Leave it empty for standard input and output.</span>
  <textarea
    rows={problem.signature.split('\n').length}
    spellcheck="false"
    placeholder="twoSum(nums: int[], target: int): int[]"
    bind:value={problem.signature}></textarea>
</label>
{#if isFunction}
  <label class="stack tight">
    <span class="caption">Limits, one a line</span>
    <textarea rows="4" spellcheck="false" placeholder={LIMITS_EXAMPLE} bind:value={problem.limits}
    ></textarea>
  </label>
  {#if unread.length > 0}
    <Notice>
      Cases that are made from the limits alone may break these, so a reference needs a generator
      beside it: {unread.join('; ')}.
    </Notice>
  {/if}
  <label class="row">
    <input type="checkbox" bind:checked={problem.isAnyOrder} />A list may be returned in any order
  </label>
{:else}
  <label class="stack tight">
    <span class="caption">
      Flags for comparing output, such as <code>float_tolerance 1e-6</code> or
      <code>case_sensitive</code>
    </span>
    <input
      type="text"
      spellcheck="false"
      value={problem.flags.join(' ')}
      onchange={({ currentTarget }) => (problem.flags = currentTarget.value.match(/\S+/g) ?? [])}
    />
  </label>
{/if}
{#if complaint}<Notice tone="error">{complaint}</Notice>{/if}
{#if problem.obstacle?.kind === 'checker'}
  <Notice tone="warning">
    {problem.obstacle.text}
    <button
      class="button small"
      onclick={() => Object.assign(problem, { obstacle: undefined, flags: [] })}
    >
      {isFunction ? 'Accept only that answer' : 'Compare token by token'}
    </button>
  </Notice>
{/if}
<label class="row">
  Time limit <input type="number" min="0.1" step="any" bind:value={problem.seconds} /> seconds on its
  own judge
</label>

<style>
  [type='number'] {
    width: 76px;
  }
</style>
