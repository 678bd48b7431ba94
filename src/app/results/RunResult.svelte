<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleQuestion from '@lucide/svelte/icons/circle-question-mark';
  import X from '@lucide/svelte/icons/x';
  import { isFailed } from '../../../judge/judging/verdict.ts';
  import { VERDICTS } from '../../../judge/problem/verdicts.ts';
  import Notice from '../ui/Notice.svelte';
  import { type Ran, resultsOf } from '../workspace/attempt.ts';
  import Watch from '../workspace/Watch.svelte';
  import CaseDetail from './CaseDetail.svelte';
  import ErrorMessage from './ErrorMessage.svelte';
  import Failure from './Failure.svelte';
  import GasUsed from './GasUsed.svelte';
  import Unjudged from './Unjudged.svelte';
  import Warnings from './Warnings.svelte';

  let { attempt }: { attempt: Ran } = $props();

  const REFUSALS_SHOWN = 3;
  const CHIPS_SHOWN = 100;

  const { report, cases, refused } = $derived(attempt);
  const results = $derived(resultsOf(attempt));
  let chosen = $derived(
    Math.max(
      0,
      results.findIndex(({ verdict }) => verdict === report.verdict),
    ),
  );

  // Among very many cases, those that failed get the buttons first.
  const shown = $derived(
    [...results.keys()]
      .sort((a, b) => +(results[a].verdict === 'accepted') - +(results[b].verdict === 'accepted'))
      .slice(0, CHIPS_SHOWN)
      .sort((a, b) => a - b),
  );
</script>

<div class="stack">
  {#if attempt.heldBack}
    <Notice>
      Nothing was submitted, since this case has to pass first. If the case is wrong, correct or
      delete it under Cases.
    </Notice>
  {/if}
  {#each refused.slice(0, REFUSALS_SHOWN) as reason (reason)}
    <Notice tone="warning">{reason}</Notice>
  {/each}
  {#if refused.length > REFUSALS_SHOWN}
    <p class="soft">{refused.length - REFUSALS_SHOWN} more were not run.</p>
  {/if}
  {#if report.verdict === 'compile-error'}
    <ErrorMessage message={report.message} line={report.line} />
  {:else}
    {const result = $derived(results[chosen])}
    <Warnings warnings={report.warnings} />
    <div class="row chips" role="group" aria-label="Results by case">
      {#each shown as index (index)}
        {const { verdict } = $derived(results[index])}
        <button
          class="button small"
          aria-pressed={index === chosen}
          onclick={() => (chosen = index)}
        >
          {#if verdict === 'accepted'}<Check
              class="good"
            />{:else if verdict === 'unjudged'}<CircleQuestion class="warn" />{:else}<X
              class="bad"
            />{/if}
          {cases[index].title}<span class="unseen">: {VERDICTS[verdict]}</span>
        </button>
      {/each}
      {#if results.length > shown.length}
        <span class="caption">and {results.length - shown.length} more</span>
      {/if}
    </div>
    {#if cases[chosen].note}<Notice>{cases[chosen].note}</Notice>{/if}
    {#if isFailed(result)}
      {#key result}<Failure failure={result} solution={attempt.solution} visible />{/key}
    {:else if result.verdict === 'unjudged'}
      <Unjudged {result} solution={attempt.solution} />
    {:else}<div class="row">
        <span class="push"></span><Watch args={result.args} solution={attempt.solution} />
      </div>
      <CaseDetail {result} />{/if}
    <GasUsed
      what="This case"
      gas={result.loadGas + result.gas}
      language={attempt.solution.language}
    />
  {/if}
</div>

<style>
  .chips {
    gap: 6px;
  }
</style>
