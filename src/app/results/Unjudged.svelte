<script lang="ts">
  import type { UnjudgedCase } from '../../../judge/judging/verdict.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { getProblem } from '../workspace/problem.ts';
  import Watch from '../workspace/Watch.svelte';
  import Allowances from './Allowances.svelte';
  import { isLarge } from './case-view.ts';
  import CaseDetail from './CaseDetail.svelte';

  let { result, solution }: { result: UnjudgedCase; solution: Solution } = $props();

  const problem = getProblem();
</script>

<div class="row">
  <span class="push"></span>
  <Watch args={result.args} {solution} />
</div>
<CaseDetail {result} />
{#if problem.own?.isAdjustable && !isLarge(result)}<Allowances {result} {solution} />{/if}
