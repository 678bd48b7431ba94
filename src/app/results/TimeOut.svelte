<script lang="ts">
  import type { Growth } from '../../../judge/explain/explanation.ts';
  import { showTally } from '../../../judge/explain/tally.ts';
  import CostChart, { type Series } from '../compare/CostChart.svelte';
  import { getProblem } from '../workspace/problem.ts';

  let { growth }: { growth: Growth } = $props();

  const problem = getProblem();
  const tally = $derived(showTally(growth));
  const series: Series[] = $derived([
    { title: 'Yours', role: 'yours', points: growth.points.filter(({ finished }) => finished) },
    {
      title: 'Yours, stopped at a gas limit',
      role: 'cut-off',
      points: growth.points.filter(({ finished }) => !finished),
    },
    { title: problem.solutions[0].title, points: growth.plain ?? [] },
  ]);
</script>

<p>
  {#if tally}<b>{tally}</b>{/if}
  {growth.text}
</p>
<!-- The last point is the case that used the whole limit. -->
<CostChart {series} limit={growth.points.at(-1)!.gas} />

<style>
  b {
    font-weight: 600;
  }
</style>
