<script lang="ts">
  import { indices } from '../../judge/base/sequences.ts';
  import type { GridScene } from '../../judge/problem/scene.ts';
  import { landmarksOf, layOutGrid, LETTER } from './grid-layout.ts';
  import { trailOver } from './grid-trail.ts';

  let { scene }: { scene: GridScene } = $props();

  const TONES = ['open', 'wall', 'accent', 'good', 'bad', 'warn'];
  const BANDS = 6;

  const layout = $derived(layOutGrid(scene));
  const { cell, readable, places, corner, note, height } = $derived(layout);
  const { cells, wave = [], current, blocks } = $derived(scene);

  /** One path for many cells, because ten thousand elements would be too slow to scrub. */
  function outline(chosen: number[], inset = readable ? 1 : 0): string {
    const [w, h] = [cell.width - 2 * inset, cell.height - 2 * inset];
    const corners = chosen.map(corner).filter((at) => at !== undefined);
    return corners.map(([x, y]) => `M${x + inset} ${y + inset}h${w}v${h}h${-w}z`).join('');
  }

  const reached = $derived(places.filter((place) => typeof wave[place] === 'number'));
  const farthest = $derived(reached.reduce((most, place) => Math.max(most, wave[place]), 1));
  const bandOf = (place: number) => Math.round((wave[place] / farthest) * (BANDS - 1));

  const { line, landings } = $derived(trailOver(scene, layout));
</script>

{#each TONES as tone (tone)}
  <path class="cells {tone}" d={outline(places.filter((place) => cells[place].tone === tone))} />
{/each}
{#each indices(BANDS) as band (band)}
  <path
    class="wave"
    opacity={0.1 + 0.06 * band}
    d={outline(reached.filter((place) => bandOf(place) === band))}
  />
{/each}
<path
  class={readable ? 'waiting' : 'crowd'}
  d={outline([...new Set(scene.frontier)], readable ? 2 : 0)}
/>
<path class="ring" d={outline([...(scene.marked ?? []), ...landings], readable ? 2 : 0)} />
<!-- The halo keeps the trail in sight where it crosses a wall. -->
<g opacity={readable ? 0.75 : 1} stroke-width={Math.max(2, cell.height / 9)}>
  {#if readable}<path class="trail halo" stroke-width={cell.height / 5} d={line} />{/if}
  <path class="trail" d={line} />
</g>
{#if current !== undefined}
  <path class="here" d={outline([current], readable ? 1 : -1)} />
  {#if !readable}<path class="ring" d={outline([current], -4)} />{/if}
{/if}
{#if blocks}
  {#each places.filter((place) => place % blocks === 0 && Math.floor(place / scene.width) % blocks === 0) as place (place)}
    {const [x, y] = $derived(corner(place)!)}
    <rect class="edge" {x} {y} width={blocks * cell.width} height={blocks * cell.height} />
  {/each}
{/if}
{#each readable ? places : [] as place (place)}
  {const [x, y] = $derived(corner(place)!)}
  {const { text, tone } = $derived(cells[place])}
  {const dist = $derived(String(wave[place] ?? ''))}
  <g
    class={{ current: place === current, walled: tone === 'wall' }}
    transform="translate({x + cell.width / 2} {y + cell.height / 2})"
  >
    {#if text}
      <text y={dist === '' ? 0 : -cell.height * 0.13} font-size={cell.height * 0.44}>{text}</text>
      <text class="dist" y={cell.height * 0.27} font-size={cell.height * 0.28}>{dist}</text>
    {:else}
      <text font-size={cell.height * (dist.length > 2 ? 0.3 : 0.4)}>{dist}</text>
    {/if}
  </g>
{/each}
{#each readable ? [] : landmarksOf(scene, layout) as { place, text } (place)}
  {const [x, y] = $derived(corner(place)!)}
  {const side = $derived(Math.max(cell.height, LETTER + 1))}
  {const length = $derived(side + 0.6 * LETTER * (text.length - 1))}
  {const box = $derived({ x: -length / 2, y: -side / 2, width: length, height: side })}
  <!-- It lies over the wave, which would hide its colour. -->
  <g
    class={{ current: place === current }}
    transform="translate({x + cell.width / 2} {y + cell.height / 2})"
  >
    <rect class="backing" {...box} />
    {#if place !== current}<rect class="cells {cells[place].tone}" {...box} />{/if}
    <text font-size={LETTER}>{text}</text>
  </g>
{/each}
{#if note}<text class="faint" x={layout.width / 2} y={height - 8} font-size="10">{note}</text>{/if}
