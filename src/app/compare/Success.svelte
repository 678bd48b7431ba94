<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Diff from '@lucide/svelte/icons/git-compare-arrows';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { numeral, showBytes, showGas } from '../../../judge/base/text.ts';
  import { contenders, showChange, showRatio } from '../../../judge/judging/costs.ts';
  import { catalogue } from '../../../problems/index.ts';
  import { isComparable } from '../../progress/standing.ts';
  import type { WholeSubmission } from '../../storage/submissions.ts';
  import GradePicker from '../sittings/GradePicker.svelte';
  import { problemHref } from '../state/route.svelte.ts';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';
  import { getView } from '../workspace/view.svelte.ts';
  import CostChart, { type Series } from './CostChart.svelte';

  let { submission }: { submission: WholeSubmission } = $props();

  const problem = getProblem();
  const practice = getPractice();
  const attempts = getAttempts();
  const view = getView();
  const next = catalogue.at(catalogue.findIndex(({ id }) => id === problem.id) + 1);

  const { gas } = $derived(submission);
  const all = $derived(contenders(problem, submission.report.costs));
  const plain = $derived(all[1]);
  const earlier = $derived(
    practice.submissions.filter(
      (one) => one.verdict === 'accepted' && isComparable(one, problem) && one.at < submission.at,
    ),
  );
  const isFirst = $derived(
    !practice.submissions.some(({ verdict, at }) => verdict === 'accepted' && at < submission.at),
  );
  const best = $derived(earlier.reduce((least, one) => Math.min(least, one.gas), Infinity));
  const series = $derived(
    all.map(({ title, costs }, index): Series => ({
      title,
      role: index === 0 ? 'yours' : undefined,
      points: costs.gas.map((gas, i) => ({ gas, work: problem.lock.work[i] })),
    })),
  );
</script>

<div class="row summary">
  <div>
    <p class="lead">
      {showRatio(gas, plain.overall.gas)} the gas of {plain.title}{#if earlier.length > 0};
        {showChange(gas, earlier[0].gas)} your last{/if}
    </p>
    <p class="soft best">
      {#if gas < best}
        <Trophy class="warn" />{earlier.length > 0
          ? 'A new personal best'
          : isFirst
            ? 'Your first personal best'
            : 'Your first on these tests and this engine'}: {numeral(gas)} gas
      {:else}
        {numeral(gas)} gas. Your personal best is {numeral(best)}.
      {/if}
    </p>
  </div>
  <div class="row">
    <button
      class="button"
      onclick={() => view.open({ kind: 'diff', solution: submission, against: plain.id })}
    >
      <Diff />Compare code
    </button>
    <button
      class="button"
      disabled={attempts.busy}
      onclick={() => attempts.keepTesting(submission)}
    >
      <FlaskConical />Keep testing
    </button>
    {#if next && !practice.sitting}
      <a class="button" href={problemHref(next.id)} title={next.title}>
        Next problem<ArrowRight />
      </a>
    {/if}
  </div>
</div>

<GradePicker />

<table class="figures" aria-label="Cost beside the shown solutions">
  <thead>
    <tr><th>Program</th><th>Gas</th><th>Peak memory</th><th>Yours is</th></tr>
  </thead>
  <tbody>
    {#each all as { id, title, overall }, index (id)}
      <tr class={{ yours: index === 0 }}>
        <th scope="row">{title}</th>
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
        {#each Object.entries(problem.lock.groups) as [group, cases] (group)}
          <tr>
            <th scope="row">{group} <span class="caption">({cases.length})</span></th>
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
  .summary {
    justify-content: space-between;
  }
  .lead {
    font-size: 15px;
    font-weight: 600;
  }
  .best {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 13px;
  }
  .figures .yours > * {
    font-weight: 600;
  }
  .scrolls {
    overflow-x: auto;
  }
  td {
    white-space: nowrap;
  }
</style>
