<script lang="ts" module>
  export interface Series {
    title: string;
    points: { work: number; gas: number }[];
    /** The user's own series stand out, and `cut-off` marks runs that never finished. */
    role?: 'yours' | 'cut-off';
  }
</script>

<script lang="ts">
  import { scaleLog } from 'd3-scale';
  import { largest } from '../../../judge/base/sequences.ts';
  import { showGas } from '../../../judge/base/text.ts';
  import { getProblem } from '../workspace/problem.ts';

  let { series, limit }: { series: Series[]; limit?: number } = $props();

  const HEIGHT = 230;
  const MARGIN = { left: 46, right: 16, top: 22, bottom: 38 };

  /** Each series has a shape as well as a colour. Paths are relative to the point. */
  const MARKS = {
    yours: {
      colour: 'accent',
      path: 'm-2.8 0a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0',
      filled: true,
    },
    'cut-off': { colour: 'bad', path: 'm-4-4l8 8m0-8l-8 8', filled: false },
    others: [
      { colour: 'series-1', path: 'm-2.5-2.5h5v5h-5z', filled: false },
      { colour: 'series-2', path: 'm0-3.2l3.2 5.6h-6.4z', filled: false },
      { colour: 'series-3', path: 'm-3 0h6m-3-3v6', filled: false },
    ],
  };

  const { workUnit } = getProblem();
  let width = $state(600);

  const marked = $derived(
    series.map((one) => {
      const place = series.filter(({ role }) => !role).indexOf(one);
      return {
        ...one,
        ...(one.role ? MARKS[one.role] : MARKS.others[place % MARKS.others.length]),
      };
    }),
  );
  const points = $derived(series.flatMap((one) => one.points));
  const atLeastOne = (value: number) => Math.max(1, value);

  function axis(values: number[], range: [number, number]) {
    const least = values.reduce((a, b) => Math.min(a, atLeastOne(b)), Infinity);
    const scale = scaleLog([least, Math.max(largest(values), least * 10)], range).nice();
    const decades = scale.ticks(20).filter((tick) => Number.isInteger(Math.log10(tick)));
    return { at: (value: number) => scale(atLeastOne(value)).toFixed(1), decades };
  }

  const x = $derived(
    axis(
      points.map(({ work }) => work),
      [MARGIN.left, width - MARGIN.right],
    ),
  );
  const y = $derived(
    axis(
      points.map(({ gas }) => gas),
      [HEIGHT - MARGIN.bottom, MARGIN.top],
    ),
  );
</script>

<figure bind:clientWidth={width}>
  <svg
    {width}
    height={HEIGHT}
    role="img"
    aria-label="Gas against the size of each case, on logarithmic axes"
  >
    <text x="0" y="9">Gas</text>
    {#each y.decades as tick (tick)}
      <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y.at(tick)} y2={y.at(tick)} />
      <text x={MARGIN.left - 8} y={y.at(tick)} dy="4" text-anchor="end">{showGas(tick)}</text>
    {/each}
    {#each x.decades as tick (tick)}
      <text x={x.at(tick)} y={HEIGHT - 21} text-anchor="middle">{showGas(tick)}</text>
    {/each}
    <text x={(MARGIN.left + width) / 2} y={HEIGHT - 4} text-anchor="middle">
      Size: {workUnit === 'states' ? 'states explored to solve the case' : 'characters of input'}
    </text>
    {#if limit}
      <line
        class="limit"
        x1={MARGIN.left}
        x2={width - MARGIN.right}
        y1={y.at(limit)}
        y2={y.at(limit)}
      />
      <text x={MARGIN.left + 4} y={y.at(limit)} dy="-5">Limit</text>
    {/if}
    {#each marked.toReversed() as { title, points, colour, path, filled } (title)}
      <path
        class={{ filled }}
        style:color="var(--{colour})"
        d={points.map(({ work, gas }) => `M${x.at(work)} ${y.at(gas)}${path}`).join('')}
      />
    {/each}
  </svg>
  <figcaption class="row caption">
    {#each marked as { title, colour, path, filled } (title)}
      <span>
        <svg width="12" height="10" aria-hidden="true">
          <path class={{ filled }} style:color="var(--{colour})" d="M5 5{path}" />
        </svg>
        {title}
      </span>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    overflow: hidden;
  }
  text {
    fill: var(--text-faint);
    font-size: 11px;
  }
  line {
    stroke: var(--line);
  }
  .limit {
    stroke: var(--bad);
    stroke-dasharray: 4 4;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.2;
  }
  .filled {
    fill: currentColor;
    stroke: none;
  }
  figcaption {
    justify-content: center;
    column-gap: 16px;
  }
</style>
