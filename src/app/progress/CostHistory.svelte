<script lang="ts">
  import { largest } from '../../../judge/base/sequences.ts';
  import { showGas } from '../../../judge/base/text.ts';
  import { showChange } from '../../../judge/judging/costs.ts';
  import { engineTitle, type Standing } from '../../progress/standing.ts';
  import { problemHref } from '../state/route.svelte.ts';

  let { solved }: { solved: Standing[] } = $props();

  const [WIDTH, HEIGHT, POINTS] = [96, 28, 40];

  /** One for each problem and engine, as gas on one says nothing of gas on another. */
  const rows = $derived(
    solved.flatMap((one) => {
      const languages = new Set(one.accepted.map(({ language }) => engineTitle(language)));
      return (languages.size > 0 ? [...languages] : ['']).map((language) => ({
        ...one,
        language,
        accepted: one.accepted.filter((each) => engineTitle(each.language) === language),
      }));
    }),
  );

  function sparkline(costs: number[]): number[][] {
    const [gap, top] = [(WIDTH - 6) / Math.max(1, costs.length - 1), largest(costs) || 1];
    return costs.map((gas, index) => [3 + gap * index, HEIGHT - 3 - ((HEIGHT - 6) * gas) / top]);
  }
</script>

{#each rows as { id, title, language, accepted, stale } (id + language)}
  {const costs = $derived(accepted.map(({ gas }) => gas))}
  <div class="line">
    <div>
      <a href={problemHref(id)}>{title}</a>
      <p class="caption">
        {#if stale}
          Accepted on earlier tests
        {:else if costs.length === 0}
          Measured by an earlier engine
        {:else}
          Best {showGas(costs.reduce((a, b) => Math.min(a, b)))} gas in {language}{costs.length > 1
            ? `; latest ${showChange(costs.at(-1)!, costs[0])} first`
            : ''}
        {/if}
      </p>
    </div>
    {#if costs.length > 1}
      {const points = $derived(sparkline(costs.slice(-POINTS)))}
      <svg width={WIDTH} height={HEIGHT} aria-hidden="true">
        <polyline points={points.join(' ')} />
        <circle cx={points.at(-1)![0]} cy={points.at(-1)![1]} r="2.5" />
      </svg>
    {/if}
  </div>
{:else}
  <p class="soft">The gas of each accepted solution shows here, so that you can watch it fall.</p>
{/each}

<style>
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--accent);
  }
</style>
