<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleQuestion from '@lucide/svelte/icons/circle-question-mark';
  import Terminal from '@lucide/svelte/icons/terminal';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { clip } from '../../../judge/base/text.ts';
  import { actualOf, type InputResult, isFailed } from '../../../judge/judging/verdict.ts';
  import { VERDICTS } from '../../../judge/problem/verdicts.ts';
  import Notice from '../ui/Notice.svelte';
  import { type Ran, resultsOf } from '../workspace/attempt.ts';
  import { getView } from '../workspace/view.svelte.ts';
  import Watch from '../workspace/Watch.svelte';
  import CaseDetail from './CaseDetail.svelte';
  import ErrorMessage from './ErrorMessage.svelte';
  import Failure from './Failure.svelte';
  import GasUsed from './GasUsed.svelte';
  import KeepOutput from './KeepOutput.svelte';
  import Unjudged from './Unjudged.svelte';
  import Warnings from './Warnings.svelte';

  let { attempt }: { attempt: Ran } = $props();

  const REFUSALS_SHOWN = 3;
  const CHIPS_SHOWN = 100;

  const view = getView();
  const { report, cases, inputs, refused } = $derived(attempt);
  const judged = $derived(resultsOf(attempt));
  const results: InputResult[] = $derived(
    report.verdict === 'compile-error' ? [] : [...report.cases, ...report.inputs],
  );
  const titled = $derived([...cases, ...inputs]);

  /** The case that the user was at comes first, unless it was judged and there is a failure to show. */
  let chosen = $derived.by(() => {
    const open = untrack(() => view.chosenCase);
    const at = titled.findIndex(({ name }) => open.kind === 'own' && name === open.name);
    const isWanted = at >= cases.length || report.verdict === 'accepted';
    if (at >= 0 && isWanted && !attempt.heldBack) return at;
    return Math.max(
      0,
      results.findIndex(({ verdict }) => verdict === report.verdict),
    );
  });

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
    {const { note, keeping } = $derived(titled[chosen])}
    {const actual = $derived(actualOf(result))}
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
            />{:else if verdict === 'unjudged'}<CircleQuestion
              class="warn"
            />{:else if verdict === 'finished'}<Terminal />{:else}<X class="bad" />{/if}
          {clip(titled[index].title, 24)}<span class="unseen">: {VERDICTS[verdict]}</span>
        </button>
      {/each}
      {#if results.length > shown.length}
        <span class="caption">and {results.length - shown.length} more</span>
      {/if}
    </div>
    {const judgedCase = $derived(judged.at(chosen))}
    {#if note}<Notice tone={judgedCase ? 'info' : 'warning'}>{note}</Notice>{/if}
    {#snippet keep()}
      {#if keeping && actual}<KeepOutput input={keeping} {actual} />{/if}
    {/snippet}
    {#if judgedCase && judgedCase.verdict !== 'accepted'}
      {#if keeping && actual}<div class="row">{@render keep()}</div>{/if}
      {#if isFailed(judgedCase)}
        {#key judgedCase}<Failure failure={judgedCase} solution={attempt.solution} visible />{/key}
      {:else}<Unjudged result={judgedCase} solution={attempt.solution} />{/if}
    {:else}
      <div class="row">
        {@render keep()}
        <span class="push">
          <Watch args={result.args} solution={attempt.solution} isOnlyReplay={!judgedCase} />
        </span>
      </div>
      <CaseDetail {result} />
    {/if}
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
