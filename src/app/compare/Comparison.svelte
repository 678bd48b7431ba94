<script lang="ts">
  import { sum } from '../../../judge/base/sequences.ts';
  import { numeral, showBytes, showGas } from '../../../judge/base/text.ts';
  import type { Complexity } from '../../../judge/explain/complexity/complexity.ts';
  import { type Baselines, type Contender, showRatio } from '../../../judge/judging/costs.ts';
  import type { Language } from '../../../judge/languages/language.ts';
  import { shownFor } from '../../../judge/languages/shown.ts';
  import { showLabel, showMeasured } from '../complexity/words.ts';
  import { getProblem } from '../workspace/problem.ts';
  import CostChart, { type Series } from './CostChart.svelte';

  interface Props {
    /** The user's program comes first. */
    all: Contender[];
    baselines: Baselines;
    language: Language;
    complexity?: Complexity;
  }

  let { all, baselines, language, complexity }: Props = $props();

  const problem = getProblem();
  const labelOf = (id: string) =>
    showLabel(shownFor(problem, language).find((one) => one.id === id)?.label);

  const { gas } = $derived(all[0].overall);
  const series = $derived(
    all.map(({ title, costs }, index): Series => ({
      title,
      role: index === 0 ? 'yours' : undefined,
      points: baselines.entries.flatMap(({ work }, i) =>
        work === undefined ? [] : { work, gas: costs.gas[i] },
      ),
    })),
  );
  const sizeOf = (name: string) =>
    sum(baselines.entries.map(({ group, cases }) => (group === name ? cases : 0)));
</script>

<table class="figures" aria-label="Cost beside the editorial’s solutions">
  <thead>
    <tr><th>Program</th><th>Gas</th><th>Peak memory</th><th>Your gas ÷ its gas</th></tr>
  </thead>
  <tbody>
    {#each all as { id, title, overall }, index (id)}
      <tr class={{ yours: index === 0 }}>
        <th scope="row">
          {title}
          <span class="caption label">{index > 0 ? labelOf(id) : showMeasured(complexity)}</span>
        </th>
        <td title={numeral(overall.gas)}>{showGas(overall.gas)}</td>
        <td>{showBytes(overall.memory)}</td>
        <td>{index > 0 ? showRatio(gas, overall.gas) : ''}</td>
      </tr>
    {/each}
  </tbody>
</table>

<CostChart {series} />

<details>
  <summary>Gas and peak memory for each group of cases</summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <div class="scrolls" tabindex="0" role="group" aria-label="Cost by group">
    <table class="figures">
      <thead>
        <tr>
          <th>Group</th>{#each all as { id, title } (id)}<th>{title}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each Object.keys(all[0].byGroup) as group (group)}
          <tr>
            <th scope="row">{group} <span class="caption">({numeral(sizeOf(group))})</span></th>
            {#each all as { id, byGroup } (id)}
              <td>
                {showGas(byGroup[group].gas)}
                <span class="caption">· {showBytes(byGroup[group].memory)}</span>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</details>

<style>
  .figures .yours > * {
    font-weight: 600;
  }
  .label {
    display: inline-block;
  }
  .scrolls {
    overflow-x: auto;
  }
  td {
    white-space: nowrap;
  }
</style>
