<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { counted } from '../../../judge/base/text.ts';
  import type { Dialogue } from '../../../judge/wasm/dialogue.ts';

  let { dialogue }: { dialogue: Dialogue } = $props();

  const { lines, questions, end } = $derived(dialogue);

  /** The end is what went wrong, or the answer. */
  const showEnd = (element: HTMLElement) =>
    void (lines && (element.scrollTop = element.scrollHeight));
</script>

<section aria-label="Dialogue">
  <p class="caption">Dialogue · {counted(questions, 'question')}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ol class="well" tabindex="0" aria-label="Its lines" {@attach showEnd}>
    {#each lines as { from, text, number }, at (number)}
      {const skipped = $derived(number - (lines[at - 1]?.number ?? 0) - 1)}
      {const isBroken = $derived(end.kind === 'rejected' && at === lines.length - 1)}
      {#if skipped > 0}<li class="caption gap">{counted(skipped, 'more line')}</li>{/if}
      <li class={[from, { isBroken }]}>
        <span class="caption">{from === 'judge' ? 'Judge' : 'You'}</span>
        <code class="text">{text}</code>
        {#if isBroken}<span class="bad mark"><X />Rejected</span>{/if}
      </li>
    {:else}
      <li class="caption">Nothing was said.</li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    gap: 4px;
  }
  ol {
    max-height: 210px;
    margin: 0;
    overflow: auto;
    list-style: none;
    white-space: normal;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 8px;
  }
  li > .caption {
    flex: none;
    width: 44px;
  }
  .text {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .judge .text {
    color: var(--accent);
  }
  .isBroken .text {
    font-weight: 650;
  }
  .gap {
    padding: 4px 0 4px 52px;
  }
  .mark {
    display: inline-flex;
    flex: none;
    align-self: center;
    align-items: center;
    gap: 3px;
    font-size: 12px;
  }
</style>
