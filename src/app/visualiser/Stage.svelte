<script lang="ts">
  import type { Scene } from '../../../judge/problem/scene.ts';
  import Drawing from '../../drawings/Drawing.svelte';
  import { measure } from '../../drawings/measure.ts';

  /** Fits a drawing to its room. One that would become unreadable scrolls, and follows the state. */
  let {
    scene,
    label,
    zoom = 1,
    height = 460,
  }: { scene: Scene; label: string; zoom?: number; height?: number } = $props();

  const LEAST_SCALE = 0.7;
  const SCROLLED_SCALE = 0.9;
  /** Room for the marks that overhang a drawing's edge. */
  const PADDING = 6;

  let box: HTMLElement;
  let width = $state(0);

  const size = $derived(measure(scene));
  const fit = $derived(
    Math.min(
      zoom,
      (width - 2 * PADDING - 1) / size.width,
      (height - 2 * PADDING - 1) / size.height,
    ),
  );
  const scrolls = $derived(width > 0 && fit < LEAST_SCALE);

  // Not `scrollIntoView`, which would also scroll the page.
  $effect(() => {
    const mark =
      scene && scrolls && (box.querySelector('.here, .current') ?? box.querySelector('.marked'));
    if (!mark) return;
    const [at, room] = [mark.getBoundingClientRect(), box.getBoundingClientRect()];
    if (at.left < room.left || at.right > room.left + box.clientWidth)
      box.scrollLeft += at.left - room.left - room.width / 2;
    if (at.top < room.top || at.bottom > room.top + box.clientHeight)
      box.scrollTop += at.top - room.top - room.height / 2;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div
  class={{ scrolls }}
  role={scrolls ? 'group' : undefined}
  aria-label={scrolls ? 'The drawing, which scrolls' : undefined}
  tabindex={scrolls ? 0 : undefined}
  style:max-height="{height}px"
  style:padding="{PADDING}px"
  bind:this={box}
  bind:offsetWidth={width}
>
  <Drawing {scene} {label} scale={width === 0 || scrolls ? SCROLLED_SCALE : fit} />
</div>
{#if scrolls}<p class="caption">Scroll the drawing to see the rest.</p>{/if}

<style>
  div {
    width: 100%;
    /* Its width comes from its room alone, never from the drawing that is fitted to it. */
    contain: inline-size;
  }
  .scrolls {
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  div :global(svg.drawing) {
    max-width: none;
    margin: auto;
  }
</style>
