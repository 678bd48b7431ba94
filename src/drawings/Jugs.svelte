<script lang="ts">
  import type { JugsScene } from '../../judge/problem/scene.ts';

  let { scene }: { scene: JugsScene } = $props();

  const TALLEST = 64;
  const largest = $derived(Math.max(...scene.jugs.map(({ capacity }) => capacity)));
</script>

{#each scene.jugs as { capacity, amount }, index (index)}
  {const height = $derived(Math.max(10, (TALLEST * capacity) / largest))}
  {const level = $derived((height * amount) / capacity)}
  <g transform="translate({30 + 60 * index} {TALLEST + 2})">
    <rect class="wave" opacity="0.55" x="-18" y={-level} width="36" height={level} />
    <path class="edge" d="M-18 {-height}V0H18V{-height}" />
    <text y="11" font-size="10">{amount}/{capacity}</text>
  </g>
{/each}
