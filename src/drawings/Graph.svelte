<script lang="ts">
  import type { GraphScene } from '../../judge/problem/scene.ts';
  import { edgePath } from './edge-path.ts';
  import type { Point } from './force-layout.ts';
  import { layOut } from './graph-layout.ts';

  let { scene }: { scene: GraphScene } = $props();

  const { points, edges, halfWidthOf, note, width, height } = $derived(layOut(scene));
  const { trail = [], wave = [], directed } = $derived(scene);

  const paths = $derived(
    edges.map(({ edge: [a, b, look], emphasis, bow, labelAt }) => ({
      ...edgePath(points.get(a)!, points.get(b)!, bow, halfWidthOf(b)),
      ...look,
      emphasis,
      labelAt,
    })),
  );
</script>

{#snippet weight(label: string, { x, y }: Point, emphasis: string)}
  <text class="weight {emphasis}" {x} {y} font-size="9.5">{label}</text>
{/snippet}

{#each paths as { line, arrow, tone, emphasis }, index (index)}
  <g class={['link', tone, emphasis]}>
    <path class="edge" d={line} />
    {#if directed}<path class="arrow" d={arrow} />{/if}
  </g>
{/each}
{#each paths as { label, labelAt, emphasis }, index (index)}
  {#if label && labelAt && emphasis === 'plain'}{@render weight(label, labelAt, emphasis)}{/if}
{/each}
{#each points as [node, { x, y }] (node)}
  {const dist = $derived(String(wave[node] ?? ''))}
  {const halfWidth = $derived(halfWidthOf(node))}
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
<!-- In a crowd, the label of the edge taken may fall on a node, and must still be read. -->
{#each paths as { label, labelAt, emphasis }, index (index)}
  {#if label && labelAt && emphasis === 'taken'}{@render weight(label, labelAt, emphasis)}{/if}
{/each}
{#if note}<text class="faint" x={width / 2} y={height - 8} font-size="10">{note}</text>{/if}
