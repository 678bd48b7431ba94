<script lang="ts">
  import { type JsonText, typeOfValue } from '../../../judge/base/json.ts';
  import { actualOf, type CaseResult, remarkOn } from '../../../judge/judging/verdict.ts';
  import { DEFAULT_LANGUAGE, showValueIn } from '../../../judge/languages/language.ts';
  import { rulesOf } from '../../../judge/own/compare.ts';
  import { differenceBetween, LAYOUT_RULES } from '../../../judge/problem/compare-output.ts';
  import { settingIn } from '../../../judge/problem/typed/case-setting.ts';
  import { layOutArgs, showAnswer } from '../../../judge/problem/typed/show-args.ts';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getProblem } from '../workspace/problem.ts';
  import Dialogue from './Dialogue.svelte';
  import { longestWord } from './difference.ts';
  import ErrorMessage from './ErrorMessage.svelte';
  import Value from './Value.svelte';

  let { result }: { result: CaseResult } = $props();

  const problem = getProblem();
  const attempts = getAttempts();
  const language = $derived(attempts.solution?.language ?? DEFAULT_LANGUAGE);
  const show = (answer: JsonText) =>
    showAnswer(problem.calling, answer, (value) => showValueIn(language, value));
  const expected = $derived(show(result.expected));
  const answered = $derived(actualOf(result));
  const actual = $derived(answered && show(answered));
  const { message, line } = $derived(remarkOn(result));
  const hasStressPrograms = problem.severalAnswers;
  // A difference from one of several right answers says nothing, nor does one from a description.
  const isWrong = $derived(
    result.verdict === 'wrong-answer' &&
      !hasStressPrograms &&
      typeOfValue(result.actual) !== 'other',
  );
  const comparison = problem.own?.comparison;
  const isPrinted = problem.calling.kind === 'stdio';
  const difference = $derived(
    isWrong && isPrinted
      ? differenceBetween(
          actual ?? '',
          expected,
          !problem.own
            ? LAYOUT_RULES
            : rulesOf({
                isAnyOrder: false,
                ...comparison,
                flags: settingIn(result.args).flags ?? comparison?.flags ?? [],
              }),
        )
      : undefined,
  );
  /** The two answers stand side by side only where neither they nor their labels then wrap. */
  const least = $derived.by(() => {
    const widths = [expected, actual ?? ''].map((text) =>
      isPrinted ? longestWord(text) : text.length,
    );
    const longest = Math.max(...widths, hasStressPrograms && !isPrinted ? 16 : 7);
    return Math.min(360, 54 + 8 * longest);
  });
</script>

{#if message}<ErrorMessage
    {message}
    {line}
    tone={result.verdict === 'unjudged' ? 'warning' : 'error'}
  />{/if}
<Value
  label={result.dialogue ? 'The judge’s secret' : 'Input'}
  text={layOutArgs(problem.calling, JSON.parse(result.args))}
/>
{#if result.dialogue}<Dialogue dialogue={result.dialogue} />{:else}
  <div class="answers" style:--least="{least}px">
    <Value
      label={hasStressPrograms ? 'Expected (one right answer)' : 'Expected'}
      text={expected}
      marked={difference?.answer}
      against={isWrong && !isPrinted ? actual : undefined}
    />
    {#if actual !== undefined}
      <Value
        label="Actual"
        text={actual}
        marked={difference?.output}
        against={isWrong && !isPrinted ? expected : undefined}
      />
    {/if}
  </div>{/if}
{#if result.log}<Value label="Console" text={result.log} keepEnd />{/if}

<style>
  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least)), 1fr));
    gap: 12px;
  }
</style>
