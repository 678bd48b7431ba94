<script lang="ts">
  import { DEFAULT_LANGUAGE, showValueIn } from '../../../judge/languages/language.ts';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { actualOf, type CaseResult, remarkOn } from '../../../judge/judging/verdict.ts';
  import { layOutArgs } from '../../../judge/problem/typed/show-args.ts';
  import { getProblem } from '../workspace/problem.ts';
  import ErrorMessage from './ErrorMessage.svelte';
  import Value from './Value.svelte';

  let { result }: { result: CaseResult } = $props();

  const problem = getProblem();
  const attempts = getAttempts();
  const language = $derived(attempts.solution?.language ?? DEFAULT_LANGUAGE);
  const expected = $derived(showValueIn(language, result.expected));
  const answered = $derived(actualOf(result));
  const actual = $derived(answered && showValueIn(language, answered));
  const { message, line } = $derived(remarkOn(result));
  const hasRivals = problem.severalAnswers;
  // A difference from one of several right answers says nothing.
  const isWrong = $derived(result.verdict === 'wrong-answer' && !hasRivals);
</script>

{#if message}<ErrorMessage {message} {line} />{/if}
<Value label="Input" text={layOutArgs(problem.calling, JSON.parse(result.args))} />
<div class="answers" style:--least={result.expected.length > 40 ? '360px' : '110px'}>
  <Value
    label={hasRivals ? 'Expected (one right answer)' : 'Expected'}
    text={expected}
    against={isWrong ? actual : undefined}
  />
  {#if actual !== undefined}
    <Value label="Actual" text={actual} against={isWrong ? expected : undefined} />
  {/if}
</div>
{#if result.log}<Value label="Console" text={result.log} keepEnd />{/if}

<style>
  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least)), 1fr));
    gap: 12px;
  }
</style>
