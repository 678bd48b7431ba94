<script lang="ts">
  import { showValue } from '../../../judge/json.ts';
  import { layOutArgs } from '../../../judge/signature.ts';
  import type { CaseResult } from '../../../judge/verdict.ts';
  import { getDesk } from '../workspace/desk.svelte.ts';
  import ErrorMessage from './ErrorMessage.svelte';
  import Value from './Value.svelte';

  let { result }: { result: CaseResult } = $props();

  const { problem } = getDesk();
  const actual = $derived('actual' in result ? showValue(result.actual) : undefined);
  // A difference from one of several right answers says nothing.
  const isWrong = $derived(result.verdict === 'wrong-answer' && !problem.check);
</script>

{#if 'message' in result && result.message}
  <ErrorMessage message={result.message} line={'line' in result ? result.line : undefined} />
{/if}
<Value label="Input" text={layOutArgs(problem, JSON.parse(result.args))} />
<div class="answers">
  <Value
    label={problem.check ? 'Expected (one right answer)' : 'Expected'}
    text={result.expected}
    against={isWrong ? actual : undefined}
  />
  {#if actual !== undefined}
    <Value label="Actual" text={actual} against={isWrong ? result.expected : undefined} />
  {/if}
</div>
{#if result.log}<Value label="Console" text={result.log} keepEnd />{/if}

<style>
  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 12px;
  }
</style>
