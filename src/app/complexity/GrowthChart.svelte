<!-- The axes are linear, so that n is a line and n² a curve, as people have learnt them. -->
<script lang="ts">
  import { largest } from '../../../judge/base/sequences.ts';
  import { numeral, showGas } from '../../../judge/base/text.ts';
  import type { Point } from '../../../judge/explain/complexity/complexity.ts';

  let { points }: { points: Point[] } = $props();

  const [WIDTH, HEIGHT] = [168, 108];
  const [LEFT, RIGHT, TOP, BOTTOM] = [4, WIDTH - 4, 18, HEIGHT - 18];

  const size = $derived(largest(points.map(({ n }) => n)) || 1);
  const most = $derived(largest(points.map(({ gas }) => gas)) || 1);
  const places = $derived(
    points.map(({ n, gas }) => [
      LEFT + ((RIGHT - LEFT) * n) / size,
      BOTTOM - ((BOTTOM - TOP) * gas) / most,
    ]),
  );
  const told = $derived(points.map(({ n, gas }) => `${showGas(gas)} at ${numeral(n)}`));
</script>

<svg width={WIDTH} height={HEIGHT} role="img" aria-label="Gas as n doubles: {told.join('; ')}">
  <text x={LEFT} y="11">{showGas(most)} gas</text>
  <text x={LEFT} y={HEIGHT - 3}>0</text>
  <text x={RIGHT} y={HEIGHT - 3} text-anchor="end">n = {numeral(size)}</text>
  <path d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}" />
  <polyline points={places.join(' ')} />
  {#each places as [cx, cy], at (at)}<circle {cx} {cy} r="2.5" />{/each}
</svg>

<style>
  text {
    fill: var(--text-faint);
    font-size: 11px;
  }
  path {
    fill: none;
    stroke: var(--line-strong);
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
