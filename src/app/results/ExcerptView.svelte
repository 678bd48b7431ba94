<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { numeral } from '../../../judge/base/text.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import { download } from '../ui/download.ts';
  import IconButton from '../ui/IconButton.svelte';
  import type { Excerpt } from './excerpt.ts';

  /** `whole` is called only when the user takes the text away. */
  let { label, excerpt, whole }: { label: string; excerpt: Excerpt; whole(): string } = $props();

  const { parts, fullLength } = $derived(excerpt);
  const what = $derived(label.toLowerCase());
  const mayScroll = $derived(parts.join('').length > 100 || parts.join('').split('\n').length > 8);
  const showMark = (mark: HTMLElement) =>
    void (mark.parentElement!.scrollTop = mark.offsetTop - 80);

  function save(): void {
    const text = whole();
    const name = what.match(/\w+/g)!.join('-');
    download(`${name}.txt`, new Blob([text, text.endsWith('\n') ? '' : '\n']));
  }
</script>

<div class="stack tight" role="group" aria-label={label}>
  <span class="caption">
    {label}{#if fullLength}&nbsp;· shortened from {numeral(fullLength)} characters{/if}
  </span>
  <div class="box">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <pre class="well" tabindex={mayScroll ? 0 : undefined}>{parts[0]}{#if parts[1]}<mark
          {@attach showMark}
          title="First difference">{parts[1]}</mark
        >{parts[2]}{/if}</pre>
    <span class="tools">
      <CopyButton text={whole()} {what} />
      {#if fullLength}<IconButton
          small
          icon={Download}
          label="Download {what}"
          onclick={save}
        />{/if}
    </span>
  </div>
</div>

<style>
  .box {
    position: relative;
  }
  pre {
    min-height: 34px;
    max-height: 180px;
    padding-right: 36px;
    overflow: auto;
  }
  .box:has(.tools > :global(* + *)) pre {
    min-height: 60px;
  }
  .tools {
    display: grid;
    position: absolute;
    top: 4px;
    right: 4px;
  }
  mark {
    border-bottom: 2px solid var(--warn);
    border-radius: 2px 2px 0 0;
    background: var(--warn-soft);
    color: inherit;
  }
</style>
