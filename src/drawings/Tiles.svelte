<script lang="ts">
  import type { TilesScene } from '../../judge/problem/scene.ts';

  let { scene }: { scene: TilesScene } = $props();

  const width = $derived(scene.rows[0].length);
  // Ordered by tile, so that each element stays in place and can slide.
  const tiles = $derived(
    scene.rows
      .flat()
      .map((tile, place) => ({ tile, place }))
      .filter(({ tile }) => tile !== 0)
      .sort((a, b) => a.tile - b.tile),
  );
</script>

<rect class="tray" width={4 + 32 * width} height={4 + 32 * scene.rows.length} rx="8" />
{#each tiles as { tile, place } (tile)}
  <g
    class={['piece slides', { marked: tile === place + 1 }]}
    transform="translate({18 + 32 * (place % width)} {18 + 32 * Math.floor(place / width)})"
  >
    <rect x="-14" y="-14" width="28" height="28" rx="5" />
    <text font-size="15">{tile}</text>
  </g>
{/each}
