<script lang="ts">
  import { showGas } from '../../../judge/base/text.ts';
  import { gasLimitOf, type Language } from '../../../judge/languages/language.ts';
  import { manualHref } from '../state/route.svelte.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { showShare } from './gas-share.ts';

  /** `what` names the one case that used `gas`. */
  let { what, gas, language }: { what: string; gas: number; language: Language } = $props();

  const problem = getProblem();
</script>

<p class="soft">
  {what} used {showGas(gas)} gas, {showShare(gas, gasLimitOf(problem, language))} of the limit.
  <a href={manualHref('sandbox', 'gas')}>Gas</a> counts your code’s work, and is the same in every run.
</p>

<style>
  p {
    font-size: 12.5px;
  }
</style>
