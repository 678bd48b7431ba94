<script lang="ts">
  import type { GraphScene } from '../../judge/scene.ts';
  import { layOut } from './graph-layout.ts';

  let { scene }: { scene: GraphScene } = $props();

  const { points } = $derived(layOut(scene));
</script>

{#each scene.edges as [a, b], index (index)}
  <line class="edge" x1={points[a].x} y1={points[a].y} x2={points[b].x} y2={points[b].y} />
{/each}
{#each points as { x, y }, node (node)}
  <g
    class={['piece', { marked: scene.marked?.includes(node), current: node === scene.current }]}
    transform="translate({x} {y})"
  >
    <circle r="12" />
    <text font-size="12">{node}</text>
  </g>
{/each}
