<!-- How a solution is called, and with what. -->
<script lang="ts">
  import { messageOf } from '../../../judge/base/fault.ts';
  import { examplesOf } from '../../../judge/own/examples.ts';
  import type { OwnProblem } from '../../../judge/own/format.ts';
  import type { Doubts } from '../../../judge/own/import/paste/pasted.ts';
  import { obstacleOf, wantsInteractor, withInteractor } from '../../../judge/own/interactor.ts';
  import { inputsOf, type Unread } from '../../../judge/own/limits/inputs.ts';
  import { UNREAD } from '../../../judge/own/reference.ts';
  import Notice from '../ui/Notice.svelte';
  import Doubt from './Doubt.svelte';
  import LayoutFields from './LayoutFields.svelte';
  import NamedFilesFields from './NamedFilesFields.svelte';

  let { problem = $bindable(), doubts }: { problem: OwnProblem; doubts: Doubts } = $props();

  const obstacle = $derived(obstacleOf(problem));
  const isFunction = $derived(problem.signature.trim() !== '');
  const { unread, complaint } = $derived.by((): { unread: Unread[]; complaint?: string } => {
    if (!isFunction) return { unread: [] };
    try {
      const examples = problem.examples.filter(
        ({ input, output }) => input.trim() && output.trim(),
      );
      const filled = { ...problem, examples };
      const inputs = inputsOf(filled);
      examplesOf(filled, inputs.calling);
      return { unread: inputs.unread() };
    } catch (error) {
      return { unread: [], complaint: messageOf(error) };
    }
  });

  const LIMITS_EXAMPLE = '2 <= nums.length <= 10^4\n-10^9 <= nums[i] <= 10^9';
</script>

{#if wantsInteractor(problem)}
  <Notice tone="warning">
    This problem is interactive. An interactor judges it: a short function that answers each line of
    your program.
    {#snippet actions()}
      <button class="button small" onclick={() => (problem = withInteractor(problem))}>
        Start from an example
      </button>
    {/snippet}
  </Notice>
{:else if obstacle?.kind === 'all'}
  <Notice tone="warning">
    {obstacle.text}
    {#snippet actions()}
      <button class="button small" onclick={() => (problem.obstacle = undefined)}>
        Judge it with this signature anyway
      </button>
    {/snippet}
  </Notice>
{/if}
<label class="stack tight">
  <span class="caption">Signature. Leave it empty for standard input and output.</span>
  <textarea
    rows={problem.signature.split('\n').length}
    spellcheck="false"
    placeholder="twoSum(nums: int[], target: int): int[]"
    bind:value={problem.signature}></textarea>
</label>
<Doubt text={doubts.signature} />
{#if isFunction}
  <label class="stack tight">
    <span class="caption">Limits, one a line</span>
    <textarea
      rows={Math.min(Math.max(4, problem.limits.split('\n').length + 1), 12)}
      spellcheck="false"
      class="limits"
      placeholder={LIMITS_EXAMPLE}
      bind:value={problem.limits}></textarea>
  </label>
  <Doubt text={doubts.limits} />
  {#if unread.length > 0 && !problem.generator}
    <Notice>
      Frontier cannot use the limits below, and random cases might break them. So solutions are
      tested on the examples alone, even if you give a reference solution. For hidden cases, reword
      or remove them, or add a generator.
      <ul>
        {#each unread as { line, why }, index (index)}
          <li>
            {line}
            {#if why !== 'not-understood'}<span class="soft">
                (a limit that {UNREAD[why]})
              </span>{/if}
          </li>
        {/each}
      </ul>
    </Notice>
  {/if}
{:else}
  <LayoutFields bind:problem doubt={doubts.limits} />
  {#if problem.interactor === undefined}<NamedFilesFields bind:files={problem.namedFiles} />{/if}
{/if}
{#if complaint}<Notice tone="error">{complaint}</Notice>{/if}
<label class="row">
  Time limit <input type="number" min="0.1" step="any" bind:value={problem.seconds} /> seconds on the
  original judge
</label>

<style>
  [type='number'] {
    width: 76px;
  }
  .limits {
    white-space: pre;
  }
  ul {
    margin: 4px 0 0;
    padding-left: 18px;
  }
</style>
