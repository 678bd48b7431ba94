<script lang="ts">
  import { clip, numeral } from '../../judge/base/text.ts';
  import type { SearchSheet } from '../../judge/explain/trace/search-view.ts';
  import Drawing from './Drawing.svelte';
  import { GAP, layOutSheet, LINE } from './sheet-layout.ts';
  import Swatch from './Swatch.svelte';

  /** Chosen steps of a search, as the panels of one still picture. */
  let { title, input, sheet }: { title: string; input: string; sheet: SearchSheet } = $props();

  const { width, height, letters, legend, panel, panels } = $derived(layOutSheet(sheet));
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  class="sheet"
  viewBox="0 0 {width} {height}"
  {width}
  {height}
>
  <title>{title}: the reference search</title>
  <rect class="paper" {width} {height} />
  <text class="heading" x={GAP} y="32">{title}</text>
  <text class="data" x={GAP} y="54">{clip(input, letters)}</text>
  {#each legend as { mark, text, x, y } (text)}
    <g transform="translate({x} {y})">
      <Swatch {mark} />
      <text class="words" x="19" y="11">{text}</text>
    </g>
  {/each}
  {#each panels as { step, scene, scale, x, y, left, top, words, data }, index (index)}
    <g transform="translate({left} {top})">
      <rect class="panel" width={panel.width} height={panel.height} rx="10" />
      <text class="step" x={GAP} y="26">Step {numeral(step)} of {numeral(sheet.outline.last)}</text>
      {#if scene}<g transform="translate({x} {y})">
          <Drawing {scene} {scale} label="Step {step}" />
        </g>{/if}
      {#each words as line, row (row)}
        <text class="words" x={GAP} y={panel.wordsTop + LINE * row}>{line}</text>
      {/each}
      {#each data as line, row (row)}
        <text class="data" x={GAP} y={panel.dataTop + LINE * row}>{line}</text>
      {/each}
    </g>
  {/each}
</svg>
