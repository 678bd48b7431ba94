<script lang="ts">
  import type { GraphScene } from '../../judge/scene.ts';
  import { edgePath } from './edge-path.ts';
  import { layOut } from './graph-layout.ts';

  let { scene }: { scene: GraphScene } = $props();

  const { points, edges, halfWidth, note, width, height } = $derived(layOut(scene));
  const { trail = [], wave = [], directed } = $derived(scene);
  const taken = $derived(new Set(trail.slice(1).map((to, i) => `${trail[i]} ${to}`)));

  const paths = $derived(
    edges.map(([a, b, look], index) => {
      const twinsBefore = edges.slice(0, index).filter(([c, d]) => c === a && d === b).length;
      const hasReverse = edges.some(([c, d]) => c === b && d === a);
      const isTaken = taken.has(`${a} ${b}`) || (!directed && taken.has(`${b} ${a}`));
      const bend = 18 * twinsBefore + (hasReverse ? 16 : 0);
      return { ...edgePath(points.get(a)!, points.get(b)!, bend, halfWidth), ...look, isTaken };
    }),
  );
</script>

{#each paths as { line, arrow, tone, isTaken }, index (index)}
  <g class={['link', tone, { taken: isTaken }]}>
    <path class="edge" d={line} />
    {#if directed}<path class="arrow" d={arrow} />{/if}
  </g>
{/each}
{#each paths as { label, middle }, index (index)}
  {#if label}<text class="faint weight" x={middle.x} y={middle.y} font-size="9.5">
      {label}
    </text>{/if}
{/each}
{#each points as [node, { x, y }] (node)}
  {const dist = $derived(String(wave[node] ?? ''))}
  {const isMarked = $derived(scene.marked?.includes(node) || trail.includes(node) || dist !== '')}
  <g
    class={[
      'piece',
      { marked: isMarked, current: node === scene.current, queued: scene.frontier?.includes(node) },
    ]}
    transform="translate({x} {y})"
  >
    {#if scene.ringed?.includes(node)}
      <rect class="goal" x={-halfWidth - 3} y="-15" width={2 * halfWidth + 6} height="30" rx="15" />
    {/if}
    <rect x={-halfWidth} y="-12" width={2 * halfWidth} height="24" rx="12" />
    <text y={dist === '' ? 0 : -3} font-size={dist === '' ? 12 : 10.5}>
      {scene.names?.[node] ?? node}
    </text>
    <text class="dist" y="6.5" font-size="7">{dist}</text>
  </g>
{/each}
{#if note}<text class="faint" x={width / 2} y={height - 8} font-size="10">{note}</text>{/if}
