<script lang="ts">
  import './drawing.css';
  import type { Scene } from '../../judge/problem/scene.ts';
  import Drawing from './Drawing.svelte';
  import Graph from './Graph.svelte';
  import Grid from './Grid.svelte';
  import Intervals from './Intervals.svelte';
  import Jugs from './Jugs.svelte';
  import { CAPTION, layOutStack, measure } from './measure.ts';
  import Plane from './Plane.svelte';
  import Row from './Row.svelte';
  import Tiles from './Tiles.svelte';
  import Wheels from './Wheels.svelte';

  let { scene, label, scale = 1 }: { scene: Scene; label: string; scale?: number } = $props();

  const { width, height } = $derived(measure(scene));
</script>

<svg
  class="drawing"
  role="img"
  aria-label={label}
  viewBox="0 0 {width} {height}"
  width={width * scale}
  height={height * scale}
>
  {#if scene.kind === 'wheels'}
    <Wheels {scene} />
  {:else if scene.kind === 'tiles'}
    <Tiles {scene} />
  {:else if scene.kind === 'jugs'}<Jugs {scene} />
  {:else if scene.kind === 'grid'}<Grid {scene} />
  {:else if scene.kind === 'row'}<Row {scene} />
  {:else if scene.kind === 'intervals'}<Intervals {scene} />
  {:else if scene.kind === 'plane'}<Plane {scene} />
  {:else if scene.kind === 'stack'}
    {#each layOutStack(scene).placed as { name, scene: part, top } (name)}
      <text class="faint after" x="2" y={top + 8} font-size="10">{name}</text>
      <g transform="translate(0 {top + CAPTION})"><Drawing scene={part} label={name} /></g>
    {/each}
  {:else}
    <Graph {scene} />
  {/if}
</svg>
