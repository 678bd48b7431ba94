<script lang="ts">
  import type { IntervalsScene } from '../../judge/problem/scene.ts';
  import { layOutIntervals, ROW } from './intervals-layout.ts';

  let { scene }: { scene: IntervalsScene } = $props();

  const { rows, xOf, note, width, height } = $derived(layOutIntervals(scene));
</script>

{#each rows as at, row (at)}
  {const [start, end] = $derived(scene.intervals[at])}
  <g
    class={['piece', { marked: scene.marked?.includes(at) }]}
    transform="translate(0 {2 + ROW * (row + 0.5)})"
  >
    <rect
      class="bar"
      x={xOf(start) - 1}
      y="-5"
      width={xOf(end) - xOf(start) + 2}
      height="10"
      rx="2"
    />
    <text class="before" x={xOf(start) - 6} font-size="10">{start}</text>
    <text class="after" x={xOf(end) + 6} font-size="10">{end}</text>
  </g>
{/each}
{#if scene.point !== undefined}
  <path class="waiting" d="M{xOf(scene.point)} 0v{ROW * rows.length + 4}" />
{/if}
{#if note}<text class="faint" x={width / 2} y={height - 9} font-size="10">{note}</text>{/if}
