<script lang="ts">
  import { messageOf } from '../../../judge/base/fault.ts';
  import { actualOf, type InputResult } from '../../../judge/judging/verdict.ts';
  import type { Language } from '../../../judge/languages/language.ts';
  import { ask } from '../judging/client.ts';
  import Busy from '../ui/Busy.svelte';
  import Notice from '../ui/Notice.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import { inputLabel, inputText, isLarge, outputText, viewCase } from './case-view.ts';
  import Dialogue from './Dialogue.svelte';
  import ExcerptView from './ExcerptView.svelte';
  import Value from './Value.svelte';

  let { result, language }: { result: InputResult; language: Language } = $props();

  const problem = getProblem();
  const view = $derived(
    isLarge(result)
      ? ask('viewCase', { problemId: problem.id }, result, language)
      : viewCase(problem, result, language),
  );

  const { severalAnswers } = problem;
  const labelWidth = severalAnswers && problem.calling.kind !== 'stdio' ? 16 : 7;
  /** The two answers stand side by side only where neither they nor their labels then wrap. */
  const leastFor = (longest: number) => Math.min(360, 54 + 8 * Math.max(longest, labelWidth));
</script>

{#await view}
  <Busy text="Opening a large case…" />
{:then { input, expected, actual, longest }}
  <ExcerptView
    label={inputLabel(problem)}
    excerpt={input}
    whole={() => inputText(problem, result.args)}
  />
  {#if result.dialogue}<Dialogue dialogue={result.dialogue} />{:else if expected || actual}
    <div class="answers" style:--least="{leastFor(longest)}px">
      {#if expected}
        <ExcerptView
          label={severalAnswers ? 'Expected (one right answer)' : 'Expected'}
          excerpt={expected}
          whole={() => outputText(problem, result.expected!, language)}
        />
      {/if}
      {#if actual}
        <ExcerptView
          label={expected ? 'Actual' : 'Output'}
          excerpt={actual}
          whole={() => outputText(problem, actualOf(result)!, language)}
        />
      {/if}
    </div>
  {/if}
{:catch error}
  <Notice tone="warning">This case cannot be shown. {messageOf(error)}</Notice>
{/await}
{#if result.log}<Value label="Console" text={result.log} keepEnd />{/if}

<style>
  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least)), 1fr));
    gap: 12px;
  }
</style>
