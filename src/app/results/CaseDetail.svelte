<script lang="ts">
  import { type InputResult, remarkOn } from '../../../judge/judging/verdict.ts';
  import { DEFAULT_LANGUAGE } from '../../../judge/languages/language.ts';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import CaseValues from './CaseValues.svelte';
  import ErrorMessage from './ErrorMessage.svelte';

  let { result }: { result: InputResult } = $props();

  const attempts = getAttempts();
  const { message, line } = $derived(remarkOn(result));
</script>

{#if message}<ErrorMessage
    {message}
    {line}
    tone={result.verdict === 'unjudged' ? 'warning' : 'error'}
  />{/if}
<CaseValues {result} language={attempts.solution?.language ?? DEFAULT_LANGUAGE} />
