<script lang="ts">
  import type { Mark } from './legend.ts';

  /** A sample of one mark, 14 pixels square, in the drawings' own styles. */
  let { mark }: { mark: Mark } = $props();
</script>

<g class="drawing">
  {#if mark.kind === 'cell'}
    <rect class={mark.look} x="1" y="1" width="12" height="12" />
    {#if mark.letter}<text x="7" y="7" font-size="10">{mark.letter}</text>{/if}
  {:else if mark.kind === 'move'}
    <g class="taken"><path class="edge" d="M0 7H14" /></g>
  {:else}
    <g class={['piece', mark.kind === 'node' && mark.look]}>
      <rect class={{ goal: mark.kind === 'ringed' }} x="1" y="1" width="12" height="12" rx="5" />
    </g>
  {/if}
</g>
