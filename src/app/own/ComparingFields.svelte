<!-- Which answers count as the expected one. -->
<script lang="ts">
  import { counted } from '../../../judge/base/text.ts';
  import { RETURNED_TOLERANCE, showTolerance, SURELY_ALLOWED } from '../../../judge/own/compare.ts';
  import type { OwnProblem } from '../../../judge/own/format.ts';
  import { SEVERAL_ANSWERS } from '../../../judge/own/import/notes.ts';
  import type { Calling } from '../../../judge/problem/calling.ts';
  import Notice from '../ui/Notice.svelte';
  import Doubt from './Doubt.svelte';

  type Props = { problem: OwnProblem; calling: Calling; doubt?: string };

  let { problem = $bindable(), calling, doubt }: Props = $props();

  const isPrinted = $derived(calling.kind === 'stdio');

  const INNER_ORDERS = [
    [undefined, 'Not stated'],
    [false, 'Must match'],
    [true, 'Any order'],
  ] as const;

  function allowSeveral(isAllowed: boolean): void {
    problem.obstacle = isAllowed ? { kind: 'checker', text: SEVERAL_ANSWERS } : undefined;
    // They were meant for a checker that cannot run.
    if (!isAllowed) problem.flags = [];
  }
</script>

<label class="row option">
  <input type="checkbox" bind:checked={problem.isAnyOrder} />
  {isPrinted ? 'Lines may be printed' : 'A list may be returned'} in any order
</label>
<Doubt text={doubt} />
<div class="row fields">
  <label class="stack tight">
    <span class="caption">Order within each {isPrinted ? 'line' : 'item'}</span>
    <select
      onchange={({ currentTarget }) =>
        (problem.isAnyOrderWithin = INNER_ORDERS[currentTarget.selectedIndex][0])}
    >
      {#each INNER_ORDERS as [value, title] (title)}
        <option selected={problem.isAnyOrderWithin === value}>{title}</option>
      {/each}
    </select>
  </label>
  <label class="stack tight">
    <span class="caption">Tolerance for decimals</span>
    <input
      type="text"
      spellcheck="false"
      placeholder={showTolerance(isPrinted ? SURELY_ALLOWED.absolute : RETURNED_TOLERANCE)}
      value={problem.tolerance ? showTolerance(problem.tolerance) : ''}
      onchange={({ currentTarget: { value } }) =>
        (problem.tolerance = value.trim() ? Number(value) : undefined)}
    />
  </label>
</div>
{#if isPrinted}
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
{#if problem.obstacle?.kind !== 'all' && !problem.checker}
  <label class="row option">
    <input
      type="checkbox"
      checked={!!problem.obstacle}
      onchange={({ currentTarget }) => allowSeveral(currentTarget.checked)}
    />
    Other answers may be right too
  </label>
  {#if problem.obstacle}<Notice tone="warning">{problem.obstacle.text}</Notice>{/if}
{/if}
{#if problem.otherAnswers?.length}
  <p class="row">
    You have accepted {counted(problem.otherAnswers.length, 'other answer')} as right.
    <button class="button small" onclick={() => (problem.otherAnswers = undefined)}>Forget</button>
  </p>
{/if}

<style>
  .option {
    flex-wrap: nowrap;
  }
  .fields {
    align-items: start;
    column-gap: 16px;
  }
  .fields input {
    width: 140px;
  }
</style>
