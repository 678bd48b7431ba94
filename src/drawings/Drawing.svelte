<script lang="ts">
  import './drawing.css';
  import type { Scene } from '../../judge/problem/scene.ts';
  import Graph from './Graph.svelte';
  import Grid from './Grid.svelte';
  import Jugs from './Jugs.svelte';
  import { measure } from './measure.ts';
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
  {:else}
    <Graph {scene} />
  {/if}
</svg>
